// Stands in for a browser maker's push service, on loopback, and for the desktop that a headless browser lacks.
// It shares no code with the server's sender.
import ece from "http_ece";
import assert from "node:assert/strict";
import { createECDH, createPublicKey, randomBytes, verify, type ECDH } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import type { BrowserContext, Page } from "playwright-core";
import { patienceMs } from "./wait";

interface Subscription {
  endpoint: string;
  /** The server's key, as the page gave it to the browser. */
  serverKey: Buffer;
  keys: ECDH;
  auth: Buffer;
}

interface Delivery {
  headers: IncomingHttpHeaders;
  body: Buffer;
  to: Subscription;
}

/** What a push says. */
export interface Payload {
  kind: string;
  title: string;
  body: string;
  url: string;
  tag: string;
  waiting: number;
}

/** A notification on the desktop. */
interface Shown {
  title: string;
  body: string;
  tag: string;
}

/** The desktop lives in the worker, which outlasts the tabs. Only a real tap may open or focus a window. */
const workerStandIn = `self.desktop ??= (() => {
  const shown = new Map();
  let changed = () => {}, opened;
  const list = ({ tag } = {}) => [...shown.values()].filter((each) => !tag || each.tag === tag);
  const close = (tag) => (shown.delete(tag), changed());
  registration.getNotifications = async (filter) => list(filter).map((each) => ({ ...each, close: () => close(each.tag) }));
  registration.showNotification = async (title, options) => (shown.set(options.tag, { title, ...options }), changed());
  clients.openWindow = async (url) => void (opened = new URL(url, origin).pathname);
  WindowClient.prototype.focus = async function () { return this; };
  const fire = (type, fields, work = []) => {
    dispatchEvent(Object.assign(new Event(type), fields, { waitUntil: (each) => work.push(each) }));
    return Promise.all(work);
  };
  let badge;
  navigator.setAppBadge = async (count) => ((badge = count), changed());
  return {
    list, close,
    async badge(count) {
      while (badge !== count) await new Promise((resolve) => (changed = resolve));
    },
    show: registration.showNotification,
    async has(tag, wanted) {
      while (shown.has(tag) !== wanted) await new Promise((resolve) => (changed = resolve));
      return shown.get(tag);
    },
    replace: (next) => fire("pushsubscriptionchange", { newSubscription: { toJSON: () => next } }),
    async tap(tag) {
      const [notification] = await registration.getNotifications({ tag });
      opened = undefined;
      await fire("notificationclick", { notification });
      return opened;
    },
  };
})()`;

/** Replaces the parts of a page that would contact the real push service, or the desktop. */
const pageStandIn = `if (navigator.serviceWorker) {
  Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
  Notification.requestPermission = async () => (localStorage.permission ??= "granted");
  // As on Android.
  window.Notification = new Proxy(Notification, { construct() { throw new TypeError("Illegal constructor"); } });
  ServiceWorkerRegistration.prototype.showNotification = (...args) => desktop("show", ...args);
  ServiceWorkerRegistration.prototype.getNotifications = async (filter) =>
    (await desktop("list", filter ?? {})).map((each) => ({ ...each, close: () => void desktop("close", each.tag) }));

  const wrap = (found) => found && {
    endpoint: found.endpoint,
    options: { applicationServerKey: new Uint8Array(found.serverKey).buffer },
    toJSON: () => ({ endpoint: found.endpoint, keys: found.keys }),
    unsubscribe: () => pushService("unsubscribe").then(() => true),
  };
  PushManager.prototype.getSubscription = async () => wrap(await pushService("get"));
  PushManager.prototype.subscribe = async ({ applicationServerKey: key }) =>
    wrap(await pushService("subscribe", typeof key === "string" ? key : [...new Uint8Array(key)]));
}`;

/** Checks RFC 8292: the token is for this service, lasts a day at most, and is signed with the subscription's key. */
function assertSigned({ headers, to }: Delivery): void {
  const [, token = "", key] = /^vapid t=([^,\s]+), ?k=(\S+)$/.exec(headers.authorization ?? "") ?? [];
  assert.equal(key, to.serverKey.toString("base64url"));
  const [head = "", claims = "", signature = ""] = token.split(".");
  const [x, y] = [1, 33].map((from) => to.serverKey.toString("base64url", from, from + 32));
  const publicKey = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const signer = { key: publicKey, dsaEncoding: "ieee-p1363" } as const;
  assert(verify("sha256", Buffer.from(`${head}.${claims}`), signer, Buffer.from(signature, "base64url")));
  const { aud, exp, sub } = JSON.parse(Buffer.from(claims, "base64url").toString()) as Record<string, string>;
  assert.equal(aud, new URL(to.endpoint).origin);
  assert.match(sub ?? "", /^(https|mailto):/);
  const hours = (Number(exp) * 1000 - Date.now()) / 3_600_000;
  assert(hours > 0 && hours <= 24, `the token lasts ${hours} hours`);
}

function unseal(delivery: Delivery): Payload {
  assertSigned(delivery);
  const { headers, body, to } = delivery;
  assert.equal(headers["content-encoding"], "aes128gcm");
  assert(Number(headers.ttl) > 0);
  const plain = ece.decrypt(body, { version: "aes128gcm", privateKey: to.keys, authSecret: to.auth });
  return JSON.parse(plain.toString()) as Payload;
}

/** One browser's end of Web Push. A push with a bad signature, or that cannot be decrypted, fails the test. */
export class Device {
  subscription?: Subscription;
  private readonly pushes: Payload[] = [];
  private readonly events = new EventEmitter().setMaxListeners(0);
  private readonly receiver = createServer((request, response) => {
    void buffer(request).then((body) => {
      const to = this.subscription;
      const known = to?.endpoint.endsWith(request.url ?? "");
      if (to && known) this.pushes.push(unseal({ headers: request.headers, body, to }));
      response.writeHead(known ? 201 : 410).end();
      this.events.emit("change");
    });
  });

  private constructor(
    readonly context: BrowserContext,
    /** A blank tab, through which the test reaches the worker while the site's tabs are closed. */
    private readonly blank: Page,
    private readonly origin: string,
  ) {}

  /** Takes a visitor's blank tab, which must stay blank. */
  static async of(blank: Page, origin: string): Promise<Device> {
    const device = new Device(blank.context(), blank, origin);
    const { context, receiver } = device;
    await once(receiver.listen(0, "127.0.0.1"), "listening");
    context.on("close", () => receiver.close().closeAllConnections());
    await context.exposeFunction("desktop", (what: string, ...args: unknown[]) =>
      // A tab may ask just as its browser closes.
      device.desktop(what, ...args).catch(() => []),
    );
    await context.exposeFunction("pushService", (what: string, key?: string | number[]) => device.answer(what, key));
    await context.addInitScript(pageStandIn);
    return device;
  }

  async open(path: string): Promise<Page> {
    const page = await this.context.newPage();
    await page.goto(path);
    return page;
  }

  /** Waits until a condition on this device holds. */
  async until(holds: () => unknown): Promise<void> {
    const signal = AbortSignal.timeout(patienceMs);
    while (!holds()) await once(this.events, "change", { signal });
  }

  /** Whether a push of a kind has come, and has not been taken. */
  has(kind: string): boolean {
    return this.pushes.some((each) => each.kind === kind);
  }

  /** Waits for a push of a kind, and takes it and those before it. */
  async receive(kind: string): Promise<Payload> {
    await this.until(() => this.has(kind));
    const payload = this.pushes.splice(0, this.pushes.findLastIndex((each) => each.kind === kind) + 1).at(-1);
    assert(payload);
    return payload;
  }

  /** Hands a push to the real service worker, as the browser would. */
  async deliver(payload: Payload): Promise<Shown> {
    await this.desktop("close", payload.tag);
    const data = JSON.stringify(payload);
    const session = await this.context.newCDPSession(this.blank);
    const registered = new Promise<string>((resolve) =>
      session.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [own] }) => {
        if (own) resolve(own.registrationId);
      }),
    );
    await session.send("ServiceWorker.enable");
    await session.send("ServiceWorker.deliverPushMessage", {
      origin: this.origin,
      registrationId: await registered,
      data,
    });
    await session.detach();
    return this.shown(payload.tag);
  }

  /** Waits until the desktop shows a notification. */
  shown(tag: string): Promise<Shown> {
    return this.desktop("has", tag, true);
  }

  /** Waits until the worker has put a number on the app's icon. */
  async badge(count: number): Promise<void> {
    await this.desktop("badge", count);
  }

  async closed(tag: string): Promise<void> {
    await this.desktop("has", tag, false);
  }

  /** Taps a notification. It returns the tab that the worker opens, if it opens one. */
  async tap(tag: string): Promise<Page | undefined> {
    const path = await this.desktop<string | undefined>("tap", tag);
    return path === undefined ? undefined : this.open(path);
  }

  /** Ends the subscription, as a push service may, and tells the worker of its successor. */
  async replaceSubscription(): Promise<void> {
    const key = [...(this.subscription?.serverKey ?? [])];
    this.subscription = undefined;
    await this.desktop("replace", this.answer("subscribe", key));
  }

  private async desktop<T>(what: string, ...args: unknown[]): Promise<T> {
    const worker = this.context.serviceWorkers()[0] ?? (await this.context.waitForEvent("serviceworker"));
    const answer = worker.evaluate<T>(`(${workerStandIn}).${what}(...${JSON.stringify(args)})`);
    const tooLate = pause(patienceMs, undefined, { ref: false }).then(() => assert.fail(`no answer to "${what}"`));
    return Promise.race([answer, tooLate]);
  }

  private answer(what: string, key: string | number[] = []) {
    if (what === "unsubscribe") this.subscription = undefined;
    if (what === "subscribe") {
      const keys = createECDH("prime256v1");
      keys.generateKeys();
      this.subscription ??= {
        endpoint: `http://127.0.0.1:${(this.receiver.address() as AddressInfo).port}/${randomBytes(8).toString("hex")}`,
        serverKey: typeof key === "string" ? Buffer.from(key, "base64url") : Buffer.from(key),
        keys,
        auth: randomBytes(16),
      };
    }
    this.events.emit("change");
    if (!this.subscription) return null;
    const { endpoint, serverKey, keys, auth } = this.subscription;
    return {
      endpoint,
      serverKey: [...serverKey],
      keys: { p256dh: keys.getPublicKey("base64url"), auth: auth.toString("base64url") },
    };
  }
}
