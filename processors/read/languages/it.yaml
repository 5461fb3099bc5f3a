selves: [io mio mia]
negations: [nessun nessuno nessuna senza]
weekdays: lunedi martedi mercoledi giovedi venerdi sabato domenica
months: gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
loose_days: [oggi domani dopodomani ieri stasera]
numbers: uno _ tre quattro cinque _ sette otto nove dieci
