negations: [değil değildir yok yoktur]
weekdays: pazartesi|pazartesiye salı|salıya|sali çarşamba|çarşambaya perşembe|perşembeye cuma|cumaya cumartesi|cumartesiye pazar|pazara
months: ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık
loose_days: [bugün yarın yarına]
numbers: _ iki üç dört beş altı yedi sekiz dokuz
