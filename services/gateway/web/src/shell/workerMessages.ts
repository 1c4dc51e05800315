// What the service worker and a tab say to each other. After an upgrade either may be the older one.

/** With goTo, it sends the tab to a path. With a port, it asks for the tab's Whereabouts. */
export interface FromWorker {
  goTo?: string;
}

export interface Whereabouts {
  href: string;
  visible: boolean;
}
