asyncapi: 3.0.0
info:
  title: Tacet
  version: "1"
  description: |
    The gate's side of the bus. The prefix `tacet` follows `--namespace`.

    Input is stored in TACET_IN, which appends a partition token to each
    `tacet.in` subject. It may be a structured CloudEvent, as described here, a
    binary-mode one with `ce-` headers, or bare data.

    Output is stored in TACET_OUT. Read it through a JetStream consumer: a plain
    subscription also sees the writes that the stream refused as duplicates.

    A request on `tacet.ask.thread.<thread>` is answered with advice.json.
defaultContentType: application/cloudevents+json
servers:
  embedded: {host: "127.0.0.1:4222", protocol: nats}
channels:
  draft:
    address: "tacet.in.draft.{thread}"
    parameters:
      thread: {$ref: "#/components/parameters/thread"}
    messages:
      draft:
        name: tacet.draft.v1
        payload:
          schemaFormat: application/schema+json;version=draft-2020-12
          schema: {$ref: events/draft.v1.json}
  inbound:
    address: "tacet.in.inbound.{thread}"
    parameters:
      thread: {$ref: "#/components/parameters/thread"}
    messages:
      inbound:
        name: tacet.inbound.v1
        payload:
          schemaFormat: application/schema+json;version=draft-2020-12
          schema: {$ref: events/inbound.v1.json}
  sent:
    address: "tacet.in.sent.{thread}"
    parameters:
      thread: {$ref: "#/components/parameters/thread"}
    messages:
      sent:
        name: tacet.sent.v1
        payload:
          schemaFormat: application/schema+json;version=draft-2020-12
          schema: {$ref: events/sent.v1.json}
  receipt:
    address: "tacet.in.receipt.{thread}"
    parameters:
      thread: {$ref: "#/components/parameters/thread"}
    messages:
      receipt:
        name: tacet.receipt.v1
        payload:
          schemaFormat: application/schema+json;version=draft-2020-12
          schema: {$ref: events/receipt.v1.json}
  owner:
    address: "tacet.in.owner.{thread}"
    parameters:
      thread: {$ref: "#/components/parameters/thread"}
    messages:
      owner:
        name: tacet.owner.v1
        payload:
          schemaFormat: application/schema+json;version=draft-2020-12
          schema: {$ref: events/owner.v1.json}
  promise:
    address: "tacet.in.promise.{thread}"
    parameters:
      thread: {$ref: "#/components/parameters/thread"}
    messages:
      promise:
        name: tacet.promise.v1
        payload:
          schemaFormat: application/schema+json;version=draft-2020-12
          schema: {$ref: events/promise.v1.json}
  consent:
    address: "tacet.in.consent.{thread}"
    parameters:
      thread: {$ref: "#/components/parameters/thread"}
    messages:
      consent:
        name: tacet.consent.v1
        payload:
          schemaFormat: application/schema+json;version=draft-2020-12
          schema: {$ref: events/consent.v1.json}
  ack:
    address: "tacet.in.ack.{thread}"
    parameters:
      thread: {$ref: "#/components/parameters/thread"}
    messages:
      ack:
        name: tacet.ack.v1
        payload:
          schemaFormat: application/schema+json;version=draft-2020-12
          schema: {$ref: events/ack.v1.json}
  tick:
    address: "tacet.in.tick.{thread}"
    parameters:
      thread: {$ref: "#/components/parameters/thread"}
    messages:
      tick:
        name: tacet.tick.v1
        payload:
          schemaFormat: application/schema+json;version=draft-2020-12
          schema: {$ref: events/tick.v1.json}
  opinion:
    address: "tacet.in.opinion.{thread}"
    parameters:
      thread: {$ref: "#/components/parameters/thread"}
    messages:
      opinion:
        name: tacet.opinion.v1
        payload:
          schemaFormat: application/schema+json;version=draft-2020-12
          schema: {$ref: events/opinion.v1.json}
  policy:
    address: "tacet.control.policy"
    messages:
      policy:
        name: tacet.policy.v1
        payload:
          schemaFormat: application/schema+json;version=draft-2020-12
          schema: {$ref: events/policy.v1.json}
  pause:
    address: "tacet.control.pause"
    messages:
      pause:
        name: tacet.pause.v1
        payload:
          schemaFormat: application/schema+json;version=draft-2020-12
          schema: {$ref: events/pause.v1.json}
  deliver:
    address: "tacet.out.deliver.{thread}.{key}.{channel}"
    parameters:
      thread: {$ref: "#/components/parameters/thread"}
      key: {$ref: "#/components/parameters/key"}
      channel: {$ref: "#/components/parameters/channel"}
    messages:
      deliver:
        name: tacet.deliver.v1
        payload:
          schemaFormat: application/schema+json;version=draft-2020-12
          schema: {$ref: events/deliver.v1.json}
  silence:
    address: "tacet.out.silence.{thread}.{key}.{reason}"
    parameters:
      thread: {$ref: "#/components/parameters/thread"}
      key: {$ref: "#/components/parameters/key"}
      reason: {$ref: "#/components/parameters/reason"}
    messages:
      silence:
        name: tacet.silence.v1
        payload:
          schemaFormat: application/schema+json;version=draft-2020-12
          schema: {$ref: events/silence.v1.json}
  attention:
    address: "tacet.out.attention.{thread}.{key}.{kind}"
    parameters:
      thread: {$ref: "#/components/parameters/thread"}
      key: {$ref: "#/components/parameters/key"}
      kind: {$ref: "#/components/parameters/kind"}
    messages:
      attention:
        name: tacet.attention.v1
        payload:
          schemaFormat: application/schema+json;version=draft-2020-12
          schema: {$ref: events/attention.v1.json}
operations:
  receiveDraft: {action: receive, channel: {$ref: "#/channels/draft"}}
  receiveInbound: {action: receive, channel: {$ref: "#/channels/inbound"}}
  receiveSent: {action: receive, channel: {$ref: "#/channels/sent"}}
  receiveReceipt: {action: receive, channel: {$ref: "#/channels/receipt"}}
  receiveOwner: {action: receive, channel: {$ref: "#/channels/owner"}}
  receivePromise: {action: receive, channel: {$ref: "#/channels/promise"}}
  receiveConsent: {action: receive, channel: {$ref: "#/channels/consent"}}
  receiveAck: {action: receive, channel: {$ref: "#/channels/ack"}}
  receiveTick: {action: receive, channel: {$ref: "#/channels/tick"}}
  receiveOpinion: {action: receive, channel: {$ref: "#/channels/opinion"}}
  receivePolicy: {action: receive, channel: {$ref: "#/channels/policy"}}
  receivePause: {action: receive, channel: {$ref: "#/channels/pause"}}
  sendTick: {action: send, channel: {$ref: "#/channels/tick"}}
  sendOpinion: {action: send, channel: {$ref: "#/channels/opinion"}}
  sendDeliver: {action: send, channel: {$ref: "#/channels/deliver"}}
  sendSilence: {action: send, channel: {$ref: "#/channels/silence"}}
  sendAttention: {action: send, channel: {$ref: "#/channels/attention"}}
components:
  parameters:
    thread: {description: "The thread, with every byte but A-Z a-z 0-9 _ - + @ : = written as %XX."}
    key: {description: "The event's id. For a verdict it is a hash of the draft's thread, source and id, and a sender's idempotency key."}
    channel: {description: "The channel, escaped like a thread, or `default` if the draft and its thread name none."}
    reason: {description: Why the draft was withheld.}
    kind: {description: What the attention is about.}
