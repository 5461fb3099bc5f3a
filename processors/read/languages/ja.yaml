negations: [ません]
weekdays: 月曜 火曜 水曜 木曜 金曜 土曜 日曜
loose_days: [今日 本日 明日 明後日 昨日 午前 午後]
