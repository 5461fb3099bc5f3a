openapi: 3.1.0
info:
  title: Tacet
  version: "1"
  description: |
    Publish events to the gate and read its advice. A server that was started
    with `--tokens` needs a bearer token; one on loopback with none needs nothing.
servers:
  - url: http://127.0.0.1:8700
security: [{bearer: []}, {}]
paths:
  /v1/events:
    post:
      operationId: publish
      summary: Store events on the bus, and optionally wait for a draft's verdict
      description: |
        Takes the structured, binary and batch modes of CloudEvents. An event is
        at most 256 KiB; a batch at most 1000 events and 4 MiB, and none of it is
        stored if any of it is refused. A larger inbound event or opt-out is cut
        to fit, in a body of up to 32 MiB, and one with a fault is stored if it can
        still be read; `warnings` tells of both. Sending an event again is safe, and a
        draft gets the same verdict. A lane's token may publish only under its
        own source, and no approval, acknowledgement, opinion, policy or pause. It
        may also be limited to some types, and barred from `essential`. A `ce-`
        header's value is unquoted, and then percent-decoded once.
      parameters:
        - $ref: "#/components/parameters/wait"
        - {name: ce-specversion, in: header, schema: {const: "1.0"}, description: Binary mode}
        - {name: ce-type, in: header, schema: {type: string}, description: Binary mode}
        - {name: ce-id, in: header, schema: {type: string}, description: Binary mode}
        - {name: ce-source, in: header, schema: {type: string}, description: Binary mode}
        - {name: ce-subject, in: header, schema: {type: string}, description: "Binary mode: the thread, percent-encoded"}
        - {name: ce-time, in: header, schema: {type: string, format: date-time}, description: Binary mode}
      requestBody:
        required: true
        content:
          application/cloudevents+json:
            schema: {$ref: events/envelope.json}
          application/cloudevents-batch+json:
            schema: {type: array, maxItems: 1000, items: {$ref: events/envelope.json}}
          application/json:
            schema: {description: "With ce- headers, the event's data. Without them, a structured event."}
      responses:
        "200": {$ref: "#/components/responses/verdict"}
        "202":
          description: Stored. With `wait`, the draft is not decided yet.
          headers:
            Location: {description: Where the verdict of the request's one draft will be., schema: {type: string}}
          content:
            application/json:
              schema:
                type: object
                required: [stored, verdicts]
                properties:
                  stored: {type: integer, description: How many events.}
                  verdicts: {type: array, items: {type: string}, description: Where each draft's verdict will be.}
                  warnings:
                    description: Events that were stored although they had to be cut, or have a fault.
                    type: array
                    items:
                      type: object
                      required: [field, detail]
                      properties: {field: {type: string}, detail: {type: string}}
        "400": {$ref: "#/components/responses/problem"}
        "401": {$ref: "#/components/responses/problem"}
        "403": {$ref: "#/components/responses/problem"}
        "408": {$ref: "#/components/responses/problem"}
        "413": {$ref: "#/components/responses/problem"}
        "415": {$ref: "#/components/responses/problem"}
        "429": {$ref: "#/components/responses/problem"}
        "503": {$ref: "#/components/responses/problem"}
  /v1/threads/{thread}:
    get:
      operationId: advise
      summary: Ask before drafting
      description: Reflects every event that has been acknowledged, or else says `cannot_tell`.
      parameters:
        - $ref: "#/components/parameters/thread"
        - {name: lane, in: query, schema: {type: string}, description: "Default: the token's lane"}
        - {name: channel, in: query, schema: {type: string}, description: "Default: the thread's last"}
        - {name: to, in: query, schema: {type: string}, description: "The draft's recipient, whose own opt-out holds too"}
      responses:
        "200":
          description: The advice.
          content:
            application/json:
              schema: {$ref: advice.json}
        default: {$ref: "#/components/responses/problem"}
  /v1/threads/{thread}/verdicts/{key}:
    get:
      operationId: verdict
      summary: Read one draft's verdict
      description: A lane's token may read only its own.
      parameters:
        - $ref: "#/components/parameters/thread"
        - {name: key, in: path, required: true, schema: {type: string, pattern: "^[0-9a-f]{32}$"}}
        - $ref: "#/components/parameters/wait"
      responses:
        "200": {$ref: "#/components/responses/verdict"}
        "404": {$ref: "#/components/responses/problem"}
        default: {$ref: "#/components/responses/problem"}
  /v1/ledger:
    get:
      operationId: ledger
      summary: Read the silence ledger, oldest first (operators only)
      parameters:
        - {name: thread, in: query, schema: {type: string}}
        - {name: after, in: query, schema: {type: integer}, description: The last page's `next`}
      responses:
        "200":
          description: Up to 100 silences, or fewer once they come to 1 MiB; read on until a page is empty. The message of an `essential` code is hidden.
          content:
            application/json:
              schema:
                type: object
                required: [silences, next]
                properties:
                  silences: {type: array, items: {$ref: events/silence.v1.json}}
                  next: {type: integer}
        default: {$ref: "#/components/responses/problem"}
  /healthz:
    get: {operationId: health, security: [], responses: {"200": {description: The process is running.}}}
  /readyz:
    get: {operationId: ready, security: [], responses: {"200": {description: It can decide.}, "503": {description: Why it cannot.}}}
  /metrics:
    get: {operationId: metrics, responses: {"200": {description: Prometheus text.}}}
components:
  securitySchemes:
    bearer: {type: http, scheme: bearer}
  parameters:
    thread: {name: thread, in: path, required: true, schema: {type: string, maxLength: 256}}
    wait: {name: wait, in: query, schema: {type: string, examples: [5s]}, description: "How long to wait for a verdict, up to 60s."}
  responses:
    verdict:
      description: The verdict event.
      content:
        application/cloudevents+json:
          schema:
            oneOf: [{$ref: events/deliver.v1.json}, {$ref: events/silence.v1.json}]
    problem:
      description: What is wrong.
      headers:
        Retry-After: {description: "With 429 and 503, the seconds to wait.", schema: {type: integer}}
      content:
        application/problem+json:
          schema:
            type: object
            required: [title, status, detail]
            properties:
              title: {type: string}
              status: {type: integer}
              detail: {type: string}
              field: {type: string, description: "The field, header or parameter at fault, such as `data.kind` or `[2].id`."}
              stored: {enum: ["no", cannot_tell], description: With 503, whether the bus took the events.}
