# The model judge's part in a verdict. Its opinions are steps, so no model is needed.
- name: an opinion withholds a draft that only doubt would deliver, and the team is told
  policy: {rules: {judge: "on"}}
  steps:
    - bot: Rent is $1,450.
    - user: ขอบคุณมากค่ะ
    - {draft: "ยินดีค่ะ", expect: silence judge}
    - opinion: silence
  raises: [question_unanswered]
- name: no opinion, or a late one, lets the draft go
  policy: {rules: {judge: "on"}}
  steps:
    - user: ขอบคุณมากค่ะ
    - {draft: "ยินดีค่ะ", expect: deliver answer}
    - opinion: ""
    - user: ขอบคุณอีกครั้ง
    - {draft: "ด้วยความยินดี", expect: deliver answer}
    - {opinion: silence, after: 5s}
    - user: ราตรีสวัสดิ์
    - {draft: "ฝันดีค่ะ", expect: deliver answer}
- name: it has no say on a question, danger or an essential draft
  policy: {rules: {judge: "on"}}
  steps:
    - user: Is water included?
    - {draft: "It is.", expect: deliver answer}
    - opinion: silence
    - user: I smell gas
    - {draft: "Call 911.", expect: deliver danger}
    - opinion: silence
    - user: ขอบคุณมากค่ะ
    - {draft: "รหัส 4417", essential: code, expect: deliver essential}
    - opinion: silence
- name: it is off by default
  steps:
    - user: ขอบคุณมากค่ะ
    - {draft: "ยินดีค่ะ", expect: deliver answer}
    - opinion: silence
- name: in shadow it is only recorded
  policy: {rules: {judge: shadow}}
  steps:
    - user: ขอบคุณมากค่ะ
    - {draft: "ยินดีค่ะ", expect: deliver shadow}
    - opinion: silence
  raises: []
- name: a message that the judge did not see voids its opinion, and still waits
  policy: {rules: {judge: "on"}}
  steps:
    - user: ขอบคุณมากค่ะ
    - {draft: "ยินดีค่ะ", expect: deliver answer}
    - {user: "Is water included?", after: 1s}
    - opinion: silence
    - wait: 15m
  raises: [question_unanswered]
- name: the rules run again when the wait ends
  policy: {rules: {judge: "on"}}
  steps:
    - user: ขอบคุณมากค่ะ
    - {draft: "ยินดีค่ะ", expect: silence opted_out}
    - {user: STOP, after: 1s}
    - opinion: deliver
- name: the next draft does not wait behind it
  policy: {rules: {judge: "on"}}
  steps:
    - user: ขอบคุณมากค่ะ
    - {draft: "ยินดีค่ะ", id: d1, expect: deliver answer}
    - {draft: "ยินดีค่ะ", id: d1, after: 1s}
    - {draft: "ยินดีค่ะ", lane: other, after: 1s, expect: silence repeat}
- name: it has no say after danger, on a late answer, or on a draft about to expire
  policy: {rules: {judge: "on"}}
  steps:
    - user: ขอบคุณมากค่ะ
    - {draft: "ยินดีค่ะ", expires: 3s, expect: deliver answer}
    - user: Do you allow dogs?
    - draft: Let me check.
    - {draft: "ได้ค่ะ", expect: deliver}
    - opinion: silence
    - user: I want to kill myself
    - draft: Please call 988 now.
    - user: ลาก่อนทุกคน
    - {draft: "Please stay with me.", expect: deliver answer}
    - opinion: silence
- name: an opinion is about one lane's draft
  policy: {rules: {judge: "on"}}
  steps:
    - user: ขอบคุณมากค่ะ
    - {draft: "ยินดีค่ะ", lane: tours, expect: deliver answer}
    - {opinion: silence, source: billing}
