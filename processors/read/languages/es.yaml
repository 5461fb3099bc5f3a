ambiguous_keywords: ["^ (alto|parar|pare|cancelar|basta|baja|detener|basta ya|ya basta) , [por favor] $"]
start_keywords: [^ (alta|iniciar|comenzar|reanudar) $]
resume_keywords: [^ si $]
beside_keywords: ["por favor|porfa|[muchas] gracias|hola|adios"]
common_words: [si vale]
offer_verbs: ["(responde|responda|contesta|conteste|envia|envie|escribe|escriba|manda|mande) [con] [la palabra]"]
offer_purposes:
  - "[al <number>] para (no recibir|dejar de recibir) [mas|estos|nuestros] [<word>]"
  - "[al <number>] para (darte de baja|darse de baja|desuscribirte|desuscribirse|cancelar (la|tu|su) suscripcion)"
  - si no (quieres|quiere|deseas|desea) (recibir [mas|estos] [<word>]|mas mensajes)
vague_purposes: ["[al <number>] para (salir|cancelar) $"]
stamps: ["(comprobado|revisado|ultima (revision|comprobacion)) , [a las] <number>+"]
references: [caso folio referencia incidencia solicitud]
selves: [yo mi me]
negations: [nunca jamas ningun ninguna ninguno ni sin tampoco]
weekdays: lunes martes miercoles jueves viernes sabado domingo
months: enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
loose_days: [hoy mañana ayer tarde noche semana mediodia]
numbers: uno dos tres cuatro cinco seis siete ocho nueve diez
stop_words: [el la los las un una de del al en por para con que se te le lo su sus tu tus mi y o es esta hola gracias]
spellings: {gracias: [grax grx gcs grcs grasias graciaa], que: [q ke], por favor: [porfa porfavor xfa porfis], tambien: [tb tmb], usted: [ud]}
