// A Twilio lane and sender behind the gate, with only Node's standard library (Node 18 or later).
//
//   /inbound  Twilio's webhook for a text: tell the gate, and draft a reply if one is needed
//   /send     the relay's webhook for the sms channel: send through Twilio
//   /status   Twilio's status callback: settle the receipt
import { createHmac, timingSafeEqual } from "node:crypto";
import { createServer } from "node:http";

const {
  TACET_URL = "http://127.0.0.1:8700", TACET_TOKEN = "", RELAY_SECRET, PUBLIC_URL, PORT = 3000,
  TWILIO_URL = "https://api.twilio.com", TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN, TWILIO_FROM,
} = process.env;

// Your model call goes here. `said` is what every lane has really told the person.
const writeReply = async (text, said) => (/park/.test(text) ? "Use the north lot." : "Let me look into that.");

async function gate(path, event) {
  const response = await fetch(TACET_URL + path, {
    method: event ? "POST" : "GET",
    headers: { "content-type": "application/cloudevents+json", authorization: `Bearer ${TACET_TOKEN}` },
    body: event && JSON.stringify(event),
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.detail);
  return body;
}

const publish = (verb, thread, id, data) =>
  gate("/v1/events", { specversion: "1.0", type: `tacet.${verb}.v1`, id, source: "twilio", subject: thread, data });

function same(given, expected) {
  const [a, b] = [Buffer.from(given ?? ""), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}

// Twilio signs the URL that it called, followed by the form's fields in order of name.
function signedByTwilio(request, form) {
  const fields = [...form.keys()].sort().map((name) => name + form.get(name));
  const signature = createHmac("sha1", TWILIO_AUTH_TOKEN).update(PUBLIC_URL + request.url + fields.join(""));
  return same(request.headers["x-twilio-signature"], signature.digest("base64"));
}

// The relay signs to the Standard Webhooks scheme.
function signedByRelay({ headers }, body) {
  const key = Buffer.from(RELAY_SECRET.replace("whsec_", ""), "base64");
  const signature = createHmac("sha256", key).update(`${headers["webhook-id"]}.${headers["webhook-timestamp"]}.${body}`);
  const expected = "v1," + signature.digest("base64");
  const fresh = Math.abs(Date.now() / 1000 - headers["webhook-timestamp"]) < 300;
  return fresh && (headers["webhook-signature"] ?? "").split(" ").some((given) => same(given, expected));
}

async function inbound(form) {
  const [thread, id, text] = ["From", "MessageSid", "Body"].map((name) => form.get(name));
  const media = Array.from({ length: Number(form.get("NumMedia")) }, (_, i) => form.get(`MediaUrl${i}`));
  await publish("inbound", thread, id, { channel: "sms", from: thread, text, media });
  const advice = await gate(`/v1/threads/${encodeURIComponent(thread)}`);
  if (advice.needs_answer !== "no") {
    await publish("draft", thread, `reply-to-${id}`, { kind: "reply", in_reply_to: id, text: await writeReply(text, advice.said) });
  }
  return [200, "<Response/>", "text/xml"];
}

// Twilio has no idempotency key, so leave `idempotent` off: after a 5xx the relay will not try again.
async function send({ subject: thread, data }) {
  const callback = `${PUBLIC_URL}/status?${new URLSearchParams({ thread, draft: data.draft.id, source: data.draft.source })}`;
  const form = new URLSearchParams({ To: data.to ?? thread, From: TWILIO_FROM, StatusCallback: callback });
  if (data.text) form.set("Body", data.text);
  for (const url of data.media ?? []) form.append("MediaUrl", url);
  const response = await fetch(`${TWILIO_URL}/2010-04-01/Accounts/${TWILIO_ACCOUNT_SID}/Messages.json`, {
    method: "POST",
    headers: { authorization: "Basic " + btoa(`${TWILIO_ACCOUNT_SID}:${TWILIO_AUTH_TOKEN}`) },
    body: form,
  });
  const answer = await response.json();
  return [response.status, JSON.stringify(response.ok ? { provider_id: answer.sid } : { detail: answer.message })];
}

// Callbacks come in any order, and more than once. The gate ranks them.
async function status(form, query) {
  const [sid, state] = [form.get("MessageSid"), form.get("MessageStatus")];
  await publish("receipt", query.get("thread"), `${sid}-${state}`, {
    draft: query.get("draft"),
    source: query.get("source"),
    status: ["failed", "undelivered", "canceled"].includes(state) ? "failed" : "confirmed",
    provider_id: sid,
    detail: [state, form.get("ErrorCode")].filter(Boolean).join(" "),
  });
  return [204];
}

async function route(request) {
  const chunks = [];
  for await (const chunk of request) chunks.push(chunk);
  const body = Buffer.concat(chunks).toString();
  const { pathname, searchParams } = new URL(request.url, PUBLIC_URL);
  if (pathname === "/send") return signedByRelay(request, body) ? send(JSON.parse(body)) : [401];
  const [handle, form] = [{ "/inbound": inbound, "/status": status }[pathname], new URLSearchParams(body)];
  if (!handle) return [404];
  return signedByTwilio(request, form) ? handle(form, searchParams) : [403];
}

createServer(async (request, response) => {
  const [code, body, type = "application/json"] = await route(request).catch((error) => (console.error(error), [502]));
  response.writeHead(code, { "content-type": type }).end(body);
}).listen(PORT, "127.0.0.1", () => console.log(`listening on ${PORT}`));
