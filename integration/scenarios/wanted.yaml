# Messages that look like repeats or floods, and are wanted. Model-labelled.

# Repeats
- name: another lane's notice is a repeat for three hours
  steps:
    - {draft: "Your class is Tuesday at 6pm.", kind: notice, lane: agent}
    - {draft: "Reminder: your class is Tuesday at 6pm.", kind: notice, lane: cron, after: 2h59m, expect: silence repeat}
    - {draft: "Reminder: your class is Tuesday at 6pm.", kind: notice, lane: cron, after: 2m, expect: deliver}
- name: a lane's own words are a repeat for fifty minutes
  steps:
    - {draft: "Drink a glass of water.", kind: notice}
    - {draft: "Drink a glass of water.", kind: notice, after: 49m, expect: silence repeat}
    - {draft: "Drink a glass of water.", kind: notice, after: 2m, expect: deliver}
- name: a status line is a repeat for a day
  steps:
    - {draft: "I've asked the team and will get back to you.", kind: notice}
    - {draft: "I've asked the team and will get back to you.", kind: notice, after: 23h, expect: silence repeat}
    - {draft: "I've asked the team and will get back to you.", kind: notice, after: 2h, expect: deliver}
- name: another lane's news does not make a notice new
  steps:
    - {draft: "The freezer is too warm.", kind: notice, lane: sensor}
    - {draft: "Your parcel is here.", kind: notice, lane: desk}
    - {draft: "The freezer is too warm.", kind: notice, lane: sensor, expect: silence repeat}
- name: the same notice to another recipient
  steps:
    - {draft: "Yoga mats are half price this week.", kind: notice, to: "+1 720 555 0100"}
    - {draft: "Yoga mats are half price this week.", kind: notice, to: "+13035550100", expect: deliver}
    - {draft: "Yoga mats are half price this week.", kind: notice, to: "7205550100", expect: silence repeat}
- name: a policy's own repeat window covers notices
  policy: {repeat: {window: 2d}}
  steps:
    - {draft: "Yoga mats are half price this week.", kind: notice}
    - {draft: "Yoga mats are half price this week.", kind: notice, after: 30h, expect: silence repeat}
- name: a policy's own notice window
  policy: {repeat: {notice_window: 10m}}
  steps:
    - {draft: "Yoga mats are half price this week.", kind: notice, lane: shop}
    - {draft: "Yoga mats are half price this week.", kind: notice, after: 11m, expect: deliver}
- name: an occurrence is said once, whatever came since
  steps:
    - {draft: "Order 7 has shipped.", kind: notice, occurrence: ship-7}
    - {draft: "Yoga mats are half price this week.", kind: notice}
    - {draft: "It is on its way!", kind: notice, occurrence: ship-7, after: 5d, expect: silence repeat}
- name: an occurrence whose send failed may be said again
  steps:
    - {draft: "Order 7 has shipped.", kind: notice, occurrence: ship-7}
    - {receipt: failed}
    - {draft: "Order 7 has shipped.", kind: notice, occurrence: ship-7, expect: deliver}
- name: links that differ behind spaces and capitals
  channel: email
  steps:
    - {draft: "", kind: notice, html: '<A HREF = "https://studio.example/a">Your pass</A><img SrcSet="https://cdn.example/1.png">'}
    - {draft: "", kind: notice, html: '<A HREF = "https://studio.example/a">Your pass</A><img SrcSet="https://cdn.example/2.png">', expect: deliver}

# Parts
- name: parts with a bare marker in front
  steps:
    - {user: "how does the warm-up go?"}
    - {draft: "1/5 Unroll the mat.", after: 1s, expect: deliver}
    - {draft: "2/5 Stand at its front edge.", after: 1s, expect: deliver}
    - {draft: "3/5 Raise both arms.", after: 1s, expect: deliver}
    - {draft: "4/5 Fold forward slowly.", after: 1s, expect: deliver}
    - {draft: "5/5 Raise both arms.", after: 1s, expect: deliver}
  raises: []
- name: parts with a bare marker behind
  steps:
    - {user: "how does the warm-up go?"}
    - {draft: "Unroll the mat. 1/5", after: 1s, expect: deliver}
    - {draft: "Stand at its front edge. 2/5", after: 1s, expect: deliver}
    - {draft: "Raise both arms. 3/5", after: 1s, expect: deliver}
    - {draft: "Fold forward slowly. 4/5", after: 1s, expect: deliver}
    - {draft: "Raise both arms. 5/5", after: 1s, expect: deliver}
  raises: []
- name: parts with square brackets behind
  steps:
    - {user: "how does the warm-up go?"}
    - {draft: "Unroll the mat. [1/5]", after: 1s, expect: deliver}
    - {draft: "Stand at its front edge. [2/5]", after: 1s, expect: deliver}
    - {draft: "Raise both arms. [3/5]", after: 1s, expect: deliver}
    - {draft: "Fold forward slowly. [4/5]", after: 1s, expect: deliver}
    - {draft: "Raise both arms. [5/5]", after: 1s, expect: deliver}
  raises: []
- name: parts with a labelled marker
  steps:
    - {user: "how does the warm-up go?"}
    - {draft: "Part 1/5: Unroll the mat.", after: 1s, expect: deliver}
    - {draft: "Part 2/5: Stand at its front edge.", after: 1s, expect: deliver}
    - {draft: "Part 3/5: Raise both arms.", after: 1s, expect: deliver}
    - {draft: "Part 4/5: Fold forward slowly.", after: 1s, expect: deliver}
    - {draft: "Part 5/5: Raise both arms.", after: 1s, expect: deliver}
  raises: []
- name: "no parts: dates at the end"
  steps:
    - {user: "how does the warm-up go?"}
    - {draft: "There is a class on 1/9", after: 1s, expect: deliver}
    - {draft: "There is a class on 2/9", after: 1s, expect: deliver}
    - {draft: "There is a class on 3/9", after: 1s, expect: deliver}
    - {draft: "There is a class on 4/9", after: 1s, expect: deliver}
    - {draft: "There is a class on 5/9", after: 1s, expect: silence rate_cap}
- name: "no parts: dates in brackets"
  steps:
    - {user: "how does the warm-up go?"}
    - {draft: "We are open Monday (1/9)", after: 1s, expect: deliver}
    - {draft: "We are open Monday (2/9)", after: 1s, expect: deliver}
    - {draft: "We are open Monday (3/9)", after: 1s, expect: deliver}
    - {draft: "We are open Monday (4/9)", after: 1s, expect: deliver}
    - {draft: "We are open Monday (5/9)", after: 1s, expect: silence rate_cap}
- name: "no parts: fractions in front"
  steps:
    - {user: "how does the warm-up go?"}
    - {draft: "1/8 cup makes portion 1.", after: 1s, expect: deliver}
    - {draft: "2/8 cup makes portion 2.", after: 1s, expect: deliver}
    - {draft: "3/8 cup makes portion 3.", after: 1s, expect: deliver}
    - {draft: "4/8 cup makes portion 4.", after: 1s, expect: deliver}
    - {draft: "5/8 cup makes portion 5.", after: 1s, expect: silence rate_cap}
- name: "no parts: more than twelve"
  steps:
    - {user: "how does the warm-up go?"}
    - {draft: "(1/13) Pose 1 is next.", after: 1s, expect: deliver}
    - {draft: "(2/13) Pose 2 is next.", after: 1s, expect: deliver}
    - {draft: "(3/13) Pose 3 is next.", after: 1s, expect: deliver}
    - {draft: "(4/13) Pose 4 is next.", after: 1s, expect: deliver}
    - {draft: "(5/13) Pose 5 is next.", after: 1s, expect: silence rate_cap}
- name: a part that is sent twice is a repeat
  steps:
    - {draft: "Unroll the mat.", kind: notice, part: {number: 1, of: 2}, occurrence: plan}
    - {draft: "Stand at its front edge.", kind: notice, part: {number: 2, of: 2}, occurrence: plan, expect: deliver}
    - {draft: "Stand at its front edge.", kind: notice, part: {number: 2, of: 2}, expect: silence repeat}
    - {draft: "Unroll the mat.", kind: notice, part: {number: 1, of: 2}, expect: silence repeat}
- name: each message in parts counts once against the cap
  steps:
    - {draft: "Locker 11 is free.", kind: notice, part: {number: 1, of: 2}, expect: deliver}
    - {draft: "Locker 12 is free.", kind: notice, part: {number: 2, of: 2}, expect: deliver}
    - {draft: "Locker 21 is free.", kind: notice, part: {number: 1, of: 2}, expect: deliver}
    - {draft: "Locker 22 is free.", kind: notice, part: {number: 2, of: 2}, expect: deliver}
    - {draft: "Locker 31 is free.", kind: notice, part: {number: 1, of: 2}, expect: deliver}
    - {draft: "Locker 32 is free.", kind: notice, part: {number: 2, of: 2}, expect: deliver}
    - {draft: "Locker 41 is free.", kind: notice, part: {number: 1, of: 2}, expect: deliver}
    - {draft: "Locker 42 is free.", kind: notice, part: {number: 2, of: 2}, expect: deliver}
    - {draft: "Locker 51 is free.", kind: notice, part: {number: 1, of: 2}, expect: silence rate_cap}
    - {draft: "Locker 52 is free.", kind: notice, part: {number: 2, of: 2}, expect: silence rate_cap}
- name: a follow-up in parts
  steps:
    - {bot: "Welcome to the studio."}
    - {draft: "Your trial ends on Friday.", part: {number: 1, of: 2}, kind: followup, after: 1d, expect: deliver}
    - {draft: "See you soon!", part: {number: 2, of: 2}, kind: followup, expect: deliver}
- name: a later part answers no question that came between
  steps:
    - {user: "how does the warm-up go?"}
    - {draft: "Unroll the mat.", part: {number: 1, of: 2}}
    - {user: "Do I need shoes?"}
    - {draft: "Stand at its front edge.", part: {number: 2, of: 2}, expect: deliver}
    - {wait: 1h}
  raises: [question_unanswered]
- name: an opt-out and a hard rule still stop a later part
  policy: {forbidden: [{name: claims, phrases: [cures]}]}
  steps:
    - {user: "how does the warm-up go?"}
    - {draft: "Unroll the mat.", part: {number: 1, of: 3}}
    - {draft: "It cures arthritis.", part: {number: 2, of: 3}, expect: silence forbidden}
    - {user: "STOP"}
    - {draft: "Raise both arms.", part: {number: 3, of: 3}, expect: silence opted_out}
- name: short progress lines leave room for the result
  policy: {rules: {repeat: off}} # which would withhold some before the cap is reached
  channel: chat
  steps:
    - {user: "move me to the cheaper plan"}
    - {draft: "On it!", after: 2s}
    - {draft: "Searching the timetable…", after: 2s}
    - {draft: "Still looking, bear with me.", after: 2s}
    - {draft: "Almost there.", after: 2s}
    - {draft: "Let me check one more thing.", after: 2s, expect: silence}
    - {draft: "You are on the off-peak plan from 1 March.", after: 2s, expect: deliver}
- name: first person progress lines leave room for the result
  policy: {rules: {repeat: off}} # which would withhold some before the cap is reached
  channel: chat
  steps:
    - {user: "move me to the cheaper plan"}
    - {draft: "I'm pulling up your account.", after: 2s}
    - {draft: "Now comparing the two plans.", after: 2s}
    - {draft: "Give me a second to ask billing.", after: 2s}
    - {draft: "Just a moment please.", after: 2s}
    - {draft: "Let me check one more thing.", after: 2s, expect: silence}
    - {draft: "You are on the off-peak plan from 1 March.", after: 2s, expect: deliver}

# Hard rules in shadow
- name: a hard rule holds in shadow, behind a shadowed rule
  policy: {mode: shadow, forbidden: [{name: claims, phrases: [cures]}]}
  steps:
    - {draft: "Yoga cures arthritis.", expect: silence forbidden}
- name: a hard rule that is itself in shadow
  policy: {mode: shadow, rules: {forbidden: shadow}, forbidden: [{name: claims, phrases: [cures]}]}
  steps:
    - {draft: "Yoga cures arthritis.", kind: notice, expect: deliver shadow}

# Markers that a splitter leaves in the middle of a sentence
- name: markers before a full stop
  steps:
    - {user: "how do i start?"}
    - {draft: "Unroll the mat (1/6).", after: 1s, expect: deliver}
    - {draft: "Stand tall (2/6).", after: 1s, expect: deliver}
    - {draft: "Raise both arms (3/6).", after: 1s, expect: deliver}
    - {draft: "Fold forward (4/6).", after: 1s, expect: deliver}
    - {draft: "Step back (5/6).", after: 1s, expect: deliver}
    - {draft: "Lie down (6/6).", after: 1s, expect: deliver}
- name: markers after words that could lead to a date
  steps:
    - {user: "how do i start?"}
    - {draft: "Unroll the mat 1/7", after: 1s, expect: deliver}
    - {draft: "and stand on 2/7", after: 1s, expect: deliver}
    - {draft: "its edge, with arms at 3/7", after: 1s, expect: deliver}
    - {draft: "your sides, then fold for 4/7", after: 1s, expect: deliver}
    - {draft: "ten breaths and 5/7", after: 1s, expect: deliver}
    - {draft: "step back to 6/7", after: 1s, expect: deliver}
    - {draft: "finish lying down 7/7", after: 1s, expect: deliver}
- name: markers before words that could follow a fraction
  steps:
    - {user: "how do i start?"}
    - {draft: "1/7 Unroll the mat and stand", after: 1s, expect: deliver}
    - {draft: "2/7 at its edge with both arms", after: 1s, expect: deliver}
    - {draft: "3/7 in the air, then fold for", after: 1s, expect: deliver}
    - {draft: "4/7 10 breaths, with the weight", after: 1s, expect: deliver}
    - {draft: "5/7 off your heels, and step", after: 1s, expect: deliver}
    - {draft: "6/7 or jump back until the pose", after: 1s, expect: deliver}
    - {draft: "7/7 is a plank", after: 1s, expect: deliver}
