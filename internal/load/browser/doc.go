// Package browser loads a server with a crowd that behaves as people with the page open do: the same calls, streams
// and connections, at a human pace.
//
// What the page does is written down in page_current.go, and what the first release's page did in page_first.go.
// The browser test crowd.test.ts fails when the first of those differs from the real page in Chromium.
package browser
