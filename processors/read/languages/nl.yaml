selves: [ik mij mijn]
negations: [niet geen nooit zonder]
weekdays: maandag dinsdag woensdag donderdag vrijdag zaterdag zondag
months: januari februari maart april _ juni juli augustus september oktober november december
loose_days: [vandaag overmorgen gisteren vanavond]
numbers: _ twee drie vier vijf zes zeven acht negen tien
