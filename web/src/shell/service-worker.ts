// Keeps all the files of one version together, so a page never mixes two.
// A new version waits until a page asks for it, or none is open.

/** The build fills these in. */
declare const VERSION: string, FILES: string[];

type Lasting = MessageEvent & {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
};

const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: Lasting) => void): void;
};

// Other sites may share the origin, and with it the caches.
const { scope } = worker.registration;
const [prefix, cacheName] = [`juegos ${scope} `, `juegos ${scope} ${VERSION}`];

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

async function activate(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  await worker.clients.claim();
}

async function takeOver(when: "now" | "if alone"): Promise<void> {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (when === "now" || pages.filter(({ url }) => url.startsWith(scope)).length === 1)
    await worker.skipWaiting();
}

async function answer(request: Request): Promise<Response> {
  const file = new URL(request.url).pathname.replace(/\/index\.html$/, "/");
  return (await caches.match(file, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOver(event.data)));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
