#!/usr/bin/env python3
"""A lane behind the gate, with only the standard library.

    python3 lane.py THREAD MESSAGE_ID 'Where do I park?'

Set TACET_URL, and TACET_TOKEN if the gate has tokens.
"""
import datetime
import json
import os
import sqlite3
import sys
import time
import urllib.error
import urllib.parse
import urllib.request

GATE = os.environ.get("TACET_URL", "http://127.0.0.1:8700")
LANE = "agent"
PATIENCE = float(os.environ.get("PATIENCE", "10"))  # seconds before the lane sends by itself


def call(path, event=None, tries=5):
    """Return the status and the JSON body, also of an error."""
    request = urllib.request.Request(GATE + path, data=event and json.dumps(event).encode(), headers={
        "Content-Type": "application/cloudevents+json",
        "Authorization": "Bearer " + os.environ.get("TACET_TOKEN", ""),
    })
    try:
        with urllib.request.urlopen(request, timeout=PATIENCE + 10) as response:
            return response.status, json.load(response)
    except urllib.error.HTTPError as error:
        if error.code == 429 and tries > 1:  # nothing was stored, and it may be an opt-out
            time.sleep(float(error.headers["Retry-After"]))
            return call(path, event, tries - 1)
        return error.code, json.load(error)


def publish(verb, thread, event_id, data, query=""):
    return call("/v1/events" + query, {
        "specversion": "1.0", "type": f"tacet.{verb}.v1", "id": event_id, "source": LANE, "subject": thread, "data": data,
    })


def write_reply(text, said):
    """Your model call goes here. `said` is what every lane has really told the person."""
    return "Use the north lot." if "park" in text else "Let me look into that."


def send_yourself(thread, text):
    """Your provider call goes here, for when the gate is down."""
    print("sent by the lane itself:", text)


def submit(thread, draft_id, text):
    """Return the verdict event, or None if the gate has not delivered the draft and never will."""
    expires = time.time() + PATIENCE
    draft = {"kind": "reply", "text": text,
             "expires_at": datetime.datetime.fromtimestamp(expires, datetime.timezone.utc).isoformat()}  # noqa: UP017 (UTC needs 3.11)
    try:
        status, body = publish("draft", thread, draft_id, draft, f"?wait={PATIENCE}s")
    except urllib.error.URLError as error:
        if isinstance(error.reason, ConnectionRefusedError):
            return None  # it never left
        raise
    if status == 202:
        time.sleep(max(0, expires + 2 - time.time()))  # the two seconds allow for the gate's clock
        # A node that is cut off from its cluster still answers reads. Only a write shows that this one is not.
        status, body = publish("draft", thread, draft_id, draft)
        if status != 202:
            raise RuntimeError(body["detail"])
        status, body = call(body["verdicts"][0])
    if status == 404 or body.get("stored") == "no":
        return None
    if status != 200:
        raise RuntimeError(body["detail"])  # nobody knows, so do not send
    return None if body["data"]["reason"] == "expired" else body


def first_attempt(thread, message_id):
    """Providers repeat webhooks. A second attempt cannot know what the first sent, so it sends nothing."""
    with sqlite3.connect(os.environ.get("LANE_DB", "lane.db")) as db:
        db.execute("CREATE TABLE IF NOT EXISTS attempts (thread, id, PRIMARY KEY (thread, id))")
        return db.execute("INSERT OR IGNORE INTO attempts VALUES (?, ?)", (thread, message_id)).rowcount == 1


def on_message(thread, message_id, text):
    said = []
    try:
        publish("inbound", thread, message_id, {"channel": "sms", "text": text})
        _, advice = call("/v1/threads/" + urllib.parse.quote(thread, safe=""))
        if advice.get("needs_answer") == "no":  # "cannot_tell" is not a no
            return print("nothing to answer")
        said = advice.get("said") or []
    except OSError:
        pass  # the gate is down, and the person still needs an answer

    reply = write_reply(text, said)
    if not first_attempt(thread, message_id):
        return print("already handled")
    verdict = submit(thread, "reply-to-" + message_id, reply)
    if verdict:
        return print(verdict["type"], verdict["data"]["reason"])
    send_yourself(thread, reply)
    try:  # a real lane would keep this and try again, so that other lanes learn of the message
        publish("sent", thread, "sent-" + message_id, {"author": "machine", "text": reply})
    except OSError:
        pass


if __name__ == "__main__":
    on_message(*sys.argv[1:4])
