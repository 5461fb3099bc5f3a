- name: A leasing thread
  steps:
    - user: Hi, is the two bedroom still open, and do you take housing vouchers?
    - {promise: open, name: leasing-team, about: voucher question}
    - {draft: "It is! I've asked the team about vouchers and will follow up tomorrow.", lane: agent, expect: deliver}
    - user: ok thanks
    - {draft: "You're welcome! Anything else I can help with?", lane: agent, expect: silence closer}
    - user: thx, also can i bring my dog
    - {draft: "Yes, dogs up to 50 lb are welcome.\nNO_REPLY", lane: agent, expect: deliver, delivers: "Yes, dogs up to 50 lb are welcome."}
    - {draft: "Dogs up to 50 lb are welcome!", lane: faq, expect: silence repeat}
    - {draft: "Still looking? We have tours all week.", kind: followup, lane: nurture, expect: silence awaiting_team}
    - user: Can I talk to a real person about the deposit?
    - staff: Hi, this is the leasing office. The deposit is $500, and yes, we take vouchers.
    - {promise: closed}
    - user: great, can I pay it in two parts?
    - {draft: "Deposits are due in full at signing.", lane: agent, expect: silence human_owned}
  raises: [wants_human]
