negations: [않 없 불가]
weekdays: 월요일 화요일 수요일 목요일 금요일 토요일 일요일
loose_days: [오늘 내일 모레 어제 오전 오후]
