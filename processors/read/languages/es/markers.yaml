# Words that frame a keyword, an offer to opt out, stock advice or a progress line.
pleases: [por favor, porfa]
offer_verbs:
  - (responde|responda|contesta|conteste|envia|envie|escribe|escriba|manda|mande) [con] [la palabra]
offer_purposes:
  - "[al <number>] para (no recibir|dejar de recibir) [mas|estos|nuestros] [<mensajes>]"
  - "[al <number>] para (darte de baja|darse de baja|desuscribirte|desuscribirse|cancelar (la|tu|su) suscripcion)"
  - si no (quieres|quiere|deseas|desea) (recibir [mas|estos] [<mensajes>]|mas <mensajes>)
vague_purposes: ["[al <number>] para (salir|cancelar) $"]
selves: [yo, mi, me]
stock_advice: [en caso de, si (es una|se trata de|usted|tiene una|tienes una), para emergencias]
progress:
  - ^ [dame|deme] un (momento|segundo|momentito)
  - ^ (dejame|dejeme|permiteme|permitame|voy a) (revisar|ver|comprobar|consultar|buscar|verificar)
  - ^ [estoy|sigo] (revisando|buscando|comprobando|consultando|verificando|confirmando)
