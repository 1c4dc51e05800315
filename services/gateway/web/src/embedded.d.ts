/** Whether this is the build for other sites' frames, which uses neither the visitor's cookie nor their storage. */
declare const EMBEDDED: boolean;
