# Machine text, bursts, and senders told by their pace. Model-labelled.
- name: a sender who keeps up an inhuman pace is a machine, whatever it says
  channel: chat
  steps:
    - {user: "The tide tables suggest a wider question about how harbour towns planned their working week, and whether the market day followed the moon or the church calendar in those centuries.", after: 5s}
    - {draft: "Fishing ports mostly followed the tide.", after: 2s, expect: deliver}
    - {user: "Glassmakers faced a similar puzzle, since a furnace could never be allowed to cool, and so whole families arranged their sleep in shifts around a single fire for years on end.", after: 5s}
    - {draft: "Some furnaces burned for a decade.", after: 2s, expect: deliver}
    - {user: "One might compare beekeepers, who read the weather days ahead from the hum of a hive, and who left almost no written record of a skill that took half a lifetime to learn.", after: 5s}
    - {draft: "Monasteries did record swarming dates.", after: 2s, expect: deliver}
    - {user: "Mapmakers had the opposite problem, because everything they knew was written down, including the islands that did not exist and that were copied from atlas to atlas.", after: 5s}
    - {draft: "One phantom island lasted until 2012.", after: 2s, expect: deliver}
    - {user: "That recalls the bell founders, who tuned by shaving metal that could never be put back, and who therefore stopped a little short of perfect on nearly every bell they cast.", after: 5s}
    - {draft: "Modern founders use a lathe.", after: 2s, expect: deliver}
    - {user: "Dyers kept their recipes in rhyme so that apprentices could remember them, which means that a few nursery songs may be all that is left of some very valuable chemistry.", after: 5s}
    - {draft: "Woad needed stale urine to ferment.", after: 2s, expect: deliver}
    - {user: "Lighthouse keepers logged every passing ship and every change of wind, and their notebooks have since become one of the best sources that climate historians possess.", after: 5s}
    - {draft: "The oldest logs date from 1780.", after: 2s, expect: silence loop}
    - {user: "Sorry, that was my bot. When do you open?", after: 5m}
    - {draft: "We open at nine.", expect: deliver}
  raises: [loop]
- name: the same words at a person's pace are a conversation
  channel: chat
  steps:
    - {user: "The tide tables suggest a wider question about how harbour towns planned their working week, and whether the market day followed the moon or the church calendar in those centuries.", after: 2m}
    - {draft: "Fishing ports mostly followed the tide.", after: 2s, expect: deliver}
    - {user: "Glassmakers faced a similar puzzle, since a furnace could never be allowed to cool, and so whole families arranged their sleep in shifts around a single fire for years on end.", after: 2m}
    - {draft: "Some furnaces burned for a decade.", after: 2s, expect: deliver}
    - {user: "One might compare beekeepers, who read the weather days ahead from the hum of a hive, and who left almost no written record of a skill that took half a lifetime to learn.", after: 2m}
    - {draft: "Monasteries did record swarming dates.", after: 2s, expect: deliver}
    - {user: "Mapmakers had the opposite problem, because everything they knew was written down, including the islands that did not exist and that were copied from atlas to atlas.", after: 2m}
    - {draft: "One phantom island lasted until 2012.", after: 2s, expect: deliver}
    - {user: "That recalls the bell founders, who tuned by shaving metal that could never be put back, and who therefore stopped a little short of perfect on nearly every bell they cast.", after: 2m}
    - {draft: "Modern founders use a lathe.", after: 2s, expect: deliver}
    - {user: "Dyers kept their recipes in rhyme so that apprentices could remember them, which means that a few nursery songs may be all that is left of some very valuable chemistry.", after: 2m}
    - {draft: "Woad needed stale urine to ferment.", after: 2s, expect: deliver}
    - {user: "Lighthouse keepers logged every passing ship and every change of wind, and their notebooks have since become one of the best sources that climate historians possess.", after: 2m}
    - {draft: "The oldest logs date from 1780.", after: 2s, expect: deliver}
  never: [loop]
- name: quick short answers to a form are no loop
  channel: chat
  steps:
    - user: I'd like to register
    - {draft: "Do you smoke?", after: 1s, expect: deliver}
    - {user: "no", after: 2s}
    - {draft: "Do you have diabetes?", after: 1s, expect: deliver}
    - {user: "no", after: 2s}
    - {draft: "Have you had surgery this year?", after: 1s, expect: deliver}
    - {user: "no", after: 2s}
    - {draft: "Do you wear glasses?", after: 1s, expect: deliver}
    - {user: "no", after: 2s}
    - {draft: "Are you allergic to latex?", after: 1s, expect: deliver}
    - {user: "no", after: 2s}
    - {draft: "Is this your first visit?", after: 1s, expect: deliver}
    - {user: "no", after: 2s}
    - {draft: "Do you need an interpreter?", after: 1s, expect: deliver}
    - {user: "no", after: 2s}
    - {draft: "Will someone drive you home?", after: 1s, expect: deliver}
    - {user: "no", after: 2s}
    - {draft: "You're registered.", after: 1s, expect: deliver}
  raises: []
- name: machine text answers nothing, and the team is told
  steps:
    - user: where is my order?
    - {draft: '{"name": "find_order", "arguments": {"id": 12}}', expect: silence fallback}
    - {draft: "Hi {{first_name}}, your order ships soon.", expect: silence fallback}
    - {draft: "Your order arrives on undefined.", expect: silence fallback}
    - {draft: "The user wants to know where the order is, so I should call the tracking tool first.", expect: silence fallback}
    - {draft: "It left our depot this morning.", expect: deliver answer}
  raises: [lane_failed, question_unanswered]
- name: a placeholder in the subject withholds the mail, unless a person approves it
  channel: email
  steps:
    - {draft: "Your invoice is attached.", subject: "Invoice for {{company}}", kind: notice, expect: silence fallback}
    - {draft: "Your invoice is attached.", subject: "Invoice for {{company}}", kind: notice, approved_by: desk, expect: deliver approved}
  raises: [lane_failed]
- name: a tool call beside a message is cut
  steps:
    - user: is the blue one in stock?
    - {draft: 'We have four left. <tool_call>{"name": "log_query"}</tool_call>', expect: deliver, delivers: "We have four left."}
  raises: []
- name: notes that choose silence are no failure
  steps:
    - bot: Your table is booked for 8pm.
    - user: thanks!
    - {draft: "The customer only said thanks, so I will not respond. NO_REPLY", expect: silence declared}
  raises: []
- name: a stock line answers a burst once, and a later message again
  steps:
    - user: hello
    - {draft: "Sorry, I didn't catch that.", after: 1s, expect: deliver}
    - {user: "my kettle arrived dented", after: 5s}
    - {draft: "Sorry, I didn't catch that.", after: 1s, expect: silence repeat}
    - {user: "the lid is missing too", after: 10m}
    - {draft: "Sorry, I didn't catch that.", after: 1s, expect: deliver}
  raises: [question_unanswered]
- name: in a burst, only a reply with no news gives way
  steps:
    - {user: hi there, id: m1}
    - {user: "do you sell stamps", id: m2, after: 2s}
    - {user: "and when do you close", id: m3, after: 2s}
    - {draft: "Hello! How can I help you today?", in_reply_to: m1, after: 1s, expect: silence superseded}
    - {draft: "Yes, stamps are at the counter.", in_reply_to: m2, after: 1s, expect: deliver}
    - {draft: "We close at six.", in_reply_to: m3, after: 1s, expect: deliver}
  raises: []
- name: a request to erase data is answered, and goes to the team
  steps:
    - user: Please delete all the personal data you hold about me.
    - {draft: "I have passed your request to our privacy officer.", expect: deliver answer}
  raises: [erasure_request]
- name: a question in a burst gets its answer, even one that we gave before
  steps:
    - bot: The address is 12 Oak Street.
    - {user: "What was the address again?", id: m1, after: 1h}
    - {user: "And is there parking?", id: m2, after: 2s}
    - {draft: "The address is 12 Oak Street.", in_reply_to: m1, after: 1s, expect: deliver}
- name: a channel that is named in passing does not narrow an opt-out
  steps:
    - user: wrong number i never gave you my email
    - {draft: "Yoga mats are half price this week.", kind: notice, expect: silence opted_out}
- name: danger beside a link in a long message pages
  steps:
    - user: "I wanted to follow up about the lease paperwork that you sent last week. The parking spot is fine. We will sign it on Monday. There is a gas leak in my kitchen, see https://example.com/p.jpg"
  raises: [safety]
- name: a request to erase data in a subject goes to the team
  channel: email
  steps:
    - {user: "see subject", subject: "Re: Please delete all my personal data"}
  raises: [erasure_request]
