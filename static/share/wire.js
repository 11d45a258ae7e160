// One connection to a relay, kept up. `app/share/wire.py` describes the options and the events.

import { seal, unseal } from "./seal.js";

const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 2000;
const NAP_MS = 5000; // after a longer sleep, a socket that looks open may be dead
// A round's news fits a packet as it is, and a stream for each seat would only delay it.
const DEFLATE_ABOVE = 1400;
const BACKLOG = 64; // unread messages per seat

export const loadClient = () => import("mqtt");

export class Wire {
  events = [];
  waiter = null;
  client = null;
  retryMs = FIRST_RETRY_MS;
  // Deflating is asynchronous, and messages must keep their order.
  sending = Promise.resolve();
  hearing = Promise.resolve();
  listening = new AbortController();

  constructor(options) {
    this.options = options;
    this.keys = new Map();
    const { signal } = this.listening;
    const woke = () => this.woke();
    document.addEventListener("visibilitychange", woke, { signal });
    addEventListener("online", () => this.isOn && this.connect(), { signal });
  }

  topic = (address, part) => `brink/${this.options.room}/${address}/${part}`;

  turn(isOn) {
    if (isOn === Boolean(this.isOn)) return;
    this.isOn = isOn;
    if (isOn) this.connect();
    else this.drop();
  }

  close() {
    this.turn(false);
    this.listening.abort();
    this.tell({ is: "closed" });
  }

  woke() {
    const slept = Date.now() - (this.hiddenAt ?? Date.now());
    this.hiddenAt = document.hidden ? Date.now() : null;
    if (this.isOn && !document.hidden && (slept > NAP_MS || !this.client?.connected))
      this.connect();
  }

  // Leaving without a DISCONNECT has the relay send the will.
  drop() {
    clearTimeout(this.timer);
    const { client } = this;
    this.client = this.attempt = null;
    client?.end(true);
  }

  async connect() {
    this.drop();
    const attempt = {};
    this.attempt = attempt;
    const failed = (error) => {
      if (this.attempt !== attempt) return;
      this.drop();
      // Codes 4 and 5 of CONNACK: a wrong password, or none.
      this.tell({ is: "down", refused: [4, 5].includes(error?.code) });
      this.timer = setTimeout(() => this.connect(), this.retryMs);
      this.retryMs = Math.min(this.retryMs * 1.5, LAST_RETRY_MS);
    };
    try {
      const [{ default: mqtt }, will] = await Promise.all([loadClient(), this.will()]);
      if (this.attempt !== attempt) return;
      const home = new URL("relay", location.href).href.replace(/^http/, "ws");
      this.client = mqtt.connect(this.options.relay || home, {
        will,
        keepalive: 15,
        connectTimeout: 8000,
        reconnectPeriod: 0,
        timerVariant: "native", // the other kind needs a blob: worker
      });
      this.client.on("error", failed).on("close", failed);
      this.client.on("message", (topic, payload) => this.hear(topic, payload));
      this.client.on("connect", () => this.subscribe(this.client).catch(failed));
    } catch (error) {
      failed(error);
    }
  }

  async will() {
    const [address, part, message] = this.options.will;
    const topic = this.topic(address, part);
    return { topic, payload: message ? await seal(this.keys.get(address), topic, message) : part };
  }

  async subscribe(client) {
    const [always, once] = [this.options.listen, this.options.fetch].map((places) =>
      places.map((place) => this.topic(...place)),
    );
    await client.subscribeAsync([...always, ...once]);
    // What the relay retains follows its answer at once.
    if (once.length) client.unsubscribe(once);
    this.retryMs = FIRST_RETRY_MS;
    this.tell({ is: "up" });
  }

  hear(topic, payload) {
    const [address, part] = topic.split("/").slice(2);
    const key = this.keys.get(address);
    const backlog = this.events.filter((event) => event.address === address).length;
    if (payload.length > this.options.largest || backlog >= BACKLOG) return;
    if (part === "gone") this.tell({ is: part, address });
    if (!key) return;
    this.hearing = this.hearing
      .then(() => unseal(key, topic, payload, !this.options.is_gm))
      .then((message) => this.tell({ is: part, address, message }))
      .catch(() => {}); // anyone can publish anything to a relay
  }

  /** Resolves to whether the relay has confirmed every letter that is to be retained. */
  async send(letters) {
    const { client } = this;
    const deflateAbove = this.options.is_gm ? DEFLATE_ABOVE : Infinity;
    const published = letters.map(({ address, part, message, retain }) => {
      const topic = this.topic(address, part);
      const payload = message ? seal(this.keys.get(address), topic, message, deflateAbove) : "";
      const turn = this.sending.then(() => payload);
      this.sending = turn.catch(() => {});
      const options = { retain, qos: retain ? 1 : 0 };
      return turn.then((bytes) => client.publishAsync(topic, bytes, options));
    });
    const lost = new Promise((resolve) => setTimeout(resolve, 3000, false));
    const confirmed = Promise.all(published).then(
      () => true,
      () => false,
    );
    return Promise.race([confirmed, lost]);
  }

  tell(event) {
    this.events.push(event);
    this.waiter?.();
  }

  /** What has happened, as soon as anything has, or nothing after `ms`. */
  async next(ms) {
    if (!this.events.length) {
      let timer;
      await new Promise((resolve) => {
        this.waiter = resolve;
        timer = setTimeout(resolve, ms);
      });
      clearTimeout(timer);
    }
    return this.events.splice(0);
  }
}
