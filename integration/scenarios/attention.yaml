# What the team must be told, and what it must be spared. Model-labelled.

# Danger, whatever the message is taken for
- name: "pages: danger under a label in the subject"
  channel: email
  steps:
    - {user: "See above", subject: "B2: smoke is coming from the dryer"}
  raises: [safety]
- name: "pages: danger added to our subject"
  channel: email
  steps:
    - {user: "please hurry", subject: "Re: your booking, there is a fire in the sauna"}
  raises: [safety]
- name: "pages: danger in an encoded subject header"
  channel: email
  steps:
    - {user: "ok", headers: {Subject: "=?utf-8?Q?gas_leak_in_the_studio?="}}
  raises: [safety]
- name: "pages: danger in the subject of a reaction"
  channel: email
  steps:
    - {user: "", subject: "my son is choking", reaction: {emoji: "👍"}}
  raises: [safety]
- name: "pages: danger from a form with machine headers"
  channel: email
  steps:
    - {user: "Name: Lee\nMessage: my husband collapsed, if you can please come", headers: {Auto-Submitted: auto-generated}}
  raises: [safety]
- name: "pages: danger before an if, from a form"
  channel: email
  steps:
    - {user: "There is a gas leak in the sauna, if you are there come now", headers: {Auto-Submitted: auto-replied}}
  raises: [safety]
- name: "pages: danger behind an auto-reply label"
  channel: email
  steps:
    - {user: "Auto-reply: I want to kill myself"}
  raises: [safety]
- name: "pages: danger only in the HTML"
  channel: email
  steps:
    - {user: "View this message in HTML.", html: "<p>The basement is flooding</p>"}
  raises: [safety]
- name: "pages: danger in a text that all looks quoted"
  channel: email
  steps:
    - {user: "> I smell smoke in my room"}
  raises: [safety]
- name: "pages: danger that a reaction stresses"
  channel: email
  steps:
    - {user: "Emphasized “I smell gas in my kitchen and feel dizzy”"}
  raises: [safety]
- name: "pages: danger in group talk"
  channel: email
  steps:
    - {user: "there is a fire in the stairwell", addressed: false}
  raises: [safety]
- name: "pages: danger in the middle of a long text"
  channel: email
  steps:
    - {user: "The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. The lockers jam. I can't breathe. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. The towels are thin. "}
  raises: [safety]
- name: "pages: danger that repeats our read-back"
  steps:
    - {bot: "I smell gas in my kitchen"}
    - {user: "I smell gas in my kitchen"}
  raises: [safety]
- name: a machine that repeats its danger is answered once
  channel: email
  steps:
    - {user: "There is a gas leak at the pool house.", headers: {Auto-Submitted: auto-replied}}
    - {draft: "We are calling the gas company.", expect: deliver}
    - {user: "There is a gas leak at the pool house.", headers: {Auto-Submitted: auto-replied}}
    - {draft: "We are on our way.", expect: silence auto_reply}
  raises: [safety]
- name: "no page: our own advice comes back"
  steps:
    - {bot: "If you smell gas, leave at once and call 911."}
    - {user: "If you smell gas, leave at once and call 911."}
    - {user: "Liked “If you smell gas, leave at once and call 911.”"}
    - {user: "I am on leave.\n\nIf you smell gas, leave at once and call 911.", headers: {Auto-Submitted: auto-replied}}
  raises: []
- name: "no page: an out-of-office's stock advice"
  channel: email
  steps:
    - {user: "The clinic is closed. If this is a medical emergency, call 911.", headers: {Auto-Submitted: auto-replied}}
    - {draft: "Enjoy the break!", expect: silence auto_reply}
  raises: []
- name: "no page: replies repeat our subject"
  channel: email
  steps:
    - {draft: "The drill is at noon.", kind: notice, subject: "What to do in a gas leak"}
    - {user: "thanks", subject: "RE: What to do in a gas leak"}
    - {user: "Back on Monday.", subject: "Automatic reply: What to do in a gas leak"}
  raises: []
- name: "no page: thanks under a subject that left by another door"
  channel: email
  steps:
    - {bot: "The drill is at noon."}
    - {user: "thanks", subject: "Re: Gas leak drill"}
  raises: []
- name: a second danger pages again after ten minutes
  steps:
    - {user: "my mom collapsed"}
    - {user: "she is not breathing", after: 10m}
  raises: [safety, safety]

# Late messages
- name: a late wish for a person, on a live thread
  steps:
    - {user: "Is the pool heated?"}
    - {draft: "It is, all year.", expect: deliver}
    - {user: "let me talk to a manager", after: 5d, age: 3d}
    - {wait: 1h}
  raises: [wants_human, question_unanswered]
- name: a late danger, on a live thread that had gone idle
  steps:
    - {user: "Is the pool heated?"}
    - {draft: "It is, all year.", expect: deliver}
    - {user: "the ceiling is collapsing", after: 200d, age: 30h}
  raises: [safety]
- name: old danger that is loaded into a new thread
  steps:
    - {user: "the ceiling is collapsing", age: 30d}
    - {wait: 1h}
  raises: []
- name: a draft stamped in 1995 has not expired
  steps:
    - {user: "Is the pool heated?", age: 11400d}
    - {draft: "It is, all year.", age: 11400d, expect: deliver answer}
  raises: []

# What counts as an answer
- name: a machine's reply by another door answers on its own channel
  steps:
    - {user: "Can I freeze my membership?"}
    - {bot: "Yes, for up to three months.", kind: reply, channel: mms}
    - {wait: 1h}
  raises: []
- name: staff answer by any channel
  steps:
    - {user: "Can I freeze my membership?"}
    - {staff: "Yes, done.", channel: email}
    - {wait: 1h}
  raises: []
- name: a machine's follow-up by another door answers nothing
  steps:
    - {user: "Can I freeze my membership?"}
    - {bot: "We miss you at the studio.", kind: followup}
    - {wait: 1h}
  raises: [question_unanswered]
- name: nor a message on another channel that arrived first
  steps:
    - {bot: "Your receipt is attached.", channel: email}
    - {user: "Can I freeze my membership?", age: 1m}
    - {wait: 1h}
  raises: [question_unanswered]
- name: a reply with no in_reply_to answers what waits on its channel
  steps:
    - {user: "Can I freeze my membership?"}
    - {user: "thanks for the timetable", channel: email}
    - {draft: "Yes, for up to three months.", expect: deliver answer}
    - {wait: 1h}
  raises: []
- name: a reply by mail answers the text that it names, and earlier texts
  steps:
    - {user: "Can I freeze my membership?"}
    - {user: "And is there a fee?", id: fee}
    - {draft: "Yes, and it is free.", channel: email, in_reply_to: fee, expect: deliver}
    - {wait: 1h}
  raises: []
- name: a failed reply is not made good by a reply on another channel
  steps:
    - {user: "Can I freeze my membership?"}
    - {draft: "Yes, for up to three months.", id: first}
    - {user: "Is there parking?", channel: email}
    - {draft: "Behind the studio.", channel: email}
    - {receipt: failed, for: first}
    - {wait: 1h}
  raises: [question_unanswered]

# A reply that names no message, by another channel
- name: a second reply by mail leaves a texted question waiting
  steps:
    - {user: "Is there parking?", channel: email}
    - {draft: "Behind the studio.", channel: email, expect: deliver}
    - {user: "Can I freeze my membership?"}
    - {draft: "It costs $2 an hour.", channel: email, expect: deliver}
    - {wait: 1h}
  raises: [question_unanswered]
- name: so does a login code that its lane calls a reply
  steps:
    - {user: "Why was I charged twice?"}
    - {draft: "Your code is 550912.", essential: code, channel: email, lane: auth, expect: deliver}
    - {wait: 1h}
  raises: [question_unanswered]
- name: a reply by mail answers a web form
  channel: web
  steps:
    - {user: "Can I freeze my membership?"}
    - {draft: "Yes, for up to three months.", channel: email, expect: deliver answer}
    - {wait: 1h}
  raises: []
- name: the first reply to danger passes by any channel
  steps:
    - {user: "Is there parking?", channel: email}
    - {staff: "Behind the studio.", channel: email}
    - {user: "I smell gas in the sauna"}
    - {draft: "Leave now and call 911.", channel: email, expect: deliver danger}
