sets:
  muy: [muy, super, tan, bien, realmente]
  bueno:
    - buen|buena|bueno|buenas|buenos|lindo|linda|bonito|bonita|excelente|feliz|gran|maravilloso|maravillosa|estupendo|estupenda
    - hermoso|hermosa|agradable|fantastico|genial|bendecido
  rato: [dia, tarde, noche, semana, fin de semana, finde, viaje, jornada, resto del dia, resto de la semana, estancia, mañana]
  te: [te, le, les, os, lo, la, se lo, te lo]
  el: [el, la, los, las, tu, su, tus, sus, toda la, toda tu, toda su, todo el, vuestra, esta, este, esa]
  ahora: [por ahora, por el momento, por hoy, de momento, ahora, hoy, por lo pronto, ahorita, en este momento]
  motivo:
    - todo|eso|tanto
    - <el> [gran|amable|rapida|pronta|valiosa] (<thing>|ayuda|informacion|llamada|cita|reserva|direccion)
    - (ayudar|ayudarme|ayudarnos|avisar|avisarme|responder|contestar|confirmar|aclarar|aclararlo|escribir|escribirnos|contactarnos|comunicarse|atenderme|preguntar|llamar|esperar|informarme|explicar|revisar|elegirnos) [con nosotros]
  algo:
    - "(alguna|cualquier|otra|alguna otra|cualquier otra|mas) (duda|dudas|pregunta|preguntas|consulta|cosa|ayuda)"
    - algo|algo mas|cualquier cosa|cualquier otra cosa|ayuda|dudas|preguntas
  avisar:
    - "no (dudes|dude|duden) en (escribir|escribirme|escribirnos|contactarnos|contactarme|preguntar|avisarme|avisarnos|llamar|llamarnos|consultarnos|decirmelo|comunicarse|comunicarte)"
    - me dices|me dice|me avisas|me avisa|avisame|aviseme|avisenos|avisanos|escribeme|escribame|escribenos|escribanos|dime|digame|hazmelo saber|hagamelo saber
    - aqui (estoy|estamos|estare)|(estoy|estamos) aqui
  ayudar: [ayudar, ayudarte, ayudarle, ayudarlo, ayudarla, ayudarles, servirle, servirte, asistirle, atenderle, atenderte]
  pausa:
    - "[dame|deme|espera|espere|esperame|permiteme|permitame|solo] un (momento|momentito|segundo|segundito|minuto|minutito|seg|rato|ratito|toque) [por favor]"
    - (espera|espere|esperame|espereme|aguanta|aguantame) [tantito|un poco|un poquito]
  ocupado:
    - "[que] [lo|la] (estoy buscando|busco|voy por|voy a buscar|dejame buscar|deja busco|reviso|estoy revisando) [(mi|mis|el|la|los|las) (<thing>|numero) [de <thing>]]"
    - "[que] (estoy (manejando|conduciendo|en una (llamada|reunion|junta))|tocan la puerta|dejame (buscarlo|buscarla|ver|revisar))"

spellings:
  gracias: [grax grx gcs grcs grasias graciaa]
  que: [q ke]
  por favor: [porfa porfavor xfa porfis]
  tambien: [tb tmb]
  de nada: [denada]
  usted: [ud]

thanks:
  - "[muchas|muchisimas|mil|un millon de|tantas] gracias [de nuevo|otra vez|de todos modos|de todas formas|igual|de verdad|de antemano|nuevamente] [a (ti|usted|ustedes|todos|vos)] [por <motivo> [y ([por] <motivo>|paciencia|atencion|ayuda|amabilidad|apoyo|tiempo)]]"
  - "[<te>] (agradezco|agradecemos|aprecio) [mucho|muchisimo] [<motivo>]"
  - se agradece
  - (agradecido|agradecida|agradecidos) [por <motivo>]
  - (muy|que|eres muy|es muy) (amable|amables|gentil|atento|atenta|atentos|util)
  - (me|nos) (ayudaste|ayudo|sirvio|has ayudado|ha ayudado|sirve) (mucho|bastante|un monton)
  - (has|ha) sido de (gran|mucha) ayuda
  - eres (el|la|lo) mejor
  - dios (te|le|lo|la|los) (bendiga|pague)
  - (te pasaste|eres un (sol|amor|crack|angel|genio)|me salvaste [la vida|el dia]|que detalle|gracias totales|se lo agradezco de corazon|de (todo) corazon)
  - gracias por (resolverlo|solucionarlo|arreglarlo|responder|contestar|atenderme|ayudarme|la ayuda|la respuesta) (tan (rapido|pronto)|con (esto|eso|todo))
  - (excelente|muy buen|muy buena|buen|buena) (servicio|atencion|trabajo)

goodbyes:
  - (adios|chao|chau|chaito|bendiciones|saludos|un saludo|saludos cordiales|cordialmente|atentamente|un abrazo|abrazos|besos|cuidate|cuidese|cuidense|igualmente|suerte) [mucho]
  - hasta (luego|pronto|la proxima|otra|la vista)
  - (hablamos|nos hablamos|estamos en contacto|seguimos en contacto) [luego|pronto|despues]
  - "[espero] que (tengas|tenga|tengan|tengais|pases|pase|pasen) [usted] [un|una] [<muy>] <bueno> <rato>"
  - (ten|tenga|<te> deseo|<te> deseamos) (un|una) [<muy>] <bueno> <rato>
  - (feliz|lindo|linda|bonito|bonita|excelente) <rato>
  - buen (viaje|fin de semana|finde|provecho)
  - que (te|le|les) vaya [muy] (bien|bonito|genial)
  - que (estes|este|esten) [muy] bien
  - que (descanses|descanse|disfrutes|disfrute|lo disfrutes|lo disfrute)
  - (mucha|buena) suerte
  - <te> (deseo|deseamos) lo mejor
  - (tu|usted) tambien
  - (me tengo que ir|me voy|me despido) $
  - gracias , (buenas noches|buen dia|buenas tardes)
  - (un placer|un gusto) (hablar|charlar) (contigo|con usted)
  - (otro|un fuerte|un gran|fuerte) (abrazo|saludo) [para (ti|usted)]
  - (mucho exito|muchos exitos|exitos|lo mejor para (ti|usted)|igual para (ti|usted)|lo mismo (digo|para (ti|usted))|besitos|un beso|que todo (salga|vaya) bien|pasala bien|que la pases bien)
  - nos (vemos|leemos) (pronto|luego) $
  - (esperamos|espero) (verle|verte|verlo|verla|verles|atenderle) (pronto|de nuevo|nuevamente)
  - pues nada , (gracias|adios|hasta luego)

meetings:
  - (nos vemos|<te> (veo|vemos|espero|esperamos)) [alli|ahi|alla|entonces|pronto|luego] [[el|a las|a la|por la|en la|este|esta|el proximo] (<day>|<number>)+]+
  - (hasta|hablamos) (entonces|[el] <day>) [a las <number>+]
  - (alli|ahi) (estare|estaremos|nos vemos)

acknowledgements:
  - (vale|dale|listo|perfecto|genial|excelente|estupendo|fantastico|buenisimo|barbaro|chevere|entendido|entiendo|comprendo|anotado|recibido|enterado|enterada|de acuerdo|orale|sale pues|va bien|fenomenal|bueno|de lujo)
  - (^|muy|esta|todo|que|parece|suena|ok) bien
  - me parece (bien|perfecto|genial)
  - (ya veo|ya entendi|tiene sentido|bueno saberlo|me queda claro|quedo claro|todo claro|asi lo hare|lo tendre en cuenta|que bueno)
  - ^ (va|sale|ya esta) ($|gracias|pues)

courtesies:
  - (de nada|por nada|no hay de que|no hay por que|no hay problema|sin problema|ningun problema|no te preocupes|no se preocupe|faltaba mas)
  - con (mucho|todo) gusto|con gusto
  - (un|el) (placer|gusto) [es mio|fue mio|<ayudar>]
  - (a la orden|a (tus|sus) ordenes|para (servirle|servirte)|para eso (estoy|estamos)|a (tu|su) (disposicion|servicio))
  - (me alegra|me alegro de|nos alegra|encantado de|encantada de|feliz de) (<ayudar>|poder <ayudar>|haber (ayudado|podido <ayudar>|sido de ayuda)|haberte ayudado|haberle ayudado)
  - ^ a (ti|usted) $
  - (ha sido|fue|es) [todo] un (placer|gusto) [<ayudar>]
  - el (placer|gusto) (ha sido|fue|es) [todo] (mio|nuestro)
  - (no es (nada|molestia|ninguna molestia)|(estamos|estoy) para (<ayudar>|servir)|cuando gustes|a mandar)

help_offers:
  - "[hay] algo mas en [lo] que [<te>] (pueda|puedo|podamos|podemos) <ayudar> [hoy]"
  - "[<te>] (puedo|podemos) <ayudar> (con|en) (algo mas|alguna otra cosa|otra cosa) [hoy]"
  - en que mas [<te>] (puedo|podemos) <ayudar>
  - si (necesitas|necesita|necesitan|tienes|tiene|te surge|le surge|surge) <algo> , [solo] <avisar>
  - <avisar> (si|cuando) (necesitas|necesita|necesites|necesite|tienes|tiene) <algo>
  - (cualquier cosa|cualquier duda) , <avisar>
  - (aqui (estoy|estamos)|(estoy|estamos) aqui) para (<ayudar>|lo que (necesites|necesite))
  - (quedo|quedamos) (atento|atenta|atentos|a (tu|su) disposicion)
  - (quedo|quedamos|estoy|estamos|seguimos) a (tus|sus) ordenes
  - cuando (lo|me|nos) (necesite|necesites|necesiten)

greetings:
  - (hola|buenas|buenos dias|buenas tardes|buenas noches|buen dia|estimado|estimada) [de nuevo]

agreements:
  - (^|ok|que|pues) (si|sip|claro|correcto|exacto|asi es|por supuesto|confirmo)

refusals:
  - (nop|ahora no|por ahora no|de momento no|todavia no|por el momento no|tal vez luego|quizas despues)

nothing_else:
  - "[eso|esto] (es|era|seria|fue|sera) todo [lo que (necesito|necesitaba|queria)] [<ahora>]"
  - (nada mas|solo eso|nada mas eso|con eso (basta|es suficiente|esta bien|tengo)|es suficiente|asi esta bien|ya esta $|estoy bien|ya quedo $) [<ahora>]
  - no (necesito|quiero|ocupo) nada mas [<ahora>]
  - no tengo (mas|otras|ninguna otra) (preguntas|dudas|pregunta|duda)
  - (ninguna otra|ninguna) (duda|pregunta)
  - no (hace falta|es necesario)
  - ya (funciona|funciono|quedo (resuelto|listo|claro)|se (arreglo|soluciono|resolvio)|lo (resolvi|solucione)|pude) ($|gracias|muchas|mil)
  - (con eso (me basta|quedo|estamos)|todo (en orden|listo|resuelto)) ($|gracias|muchas|mil)

hold_ons:
  - "[dame|deme|espera|espere|esperame|permiteme|permitame|solo] un (momento|momentito|segundo|segundito|minuto|minutito|seg|rato|ratito) [por favor]"
  - (dejame|dejeme|deja|voy a|permiteme) (ver|revisar|checar|mirar|pensarlo|consultarlo|buscarlo|verificar) [y (te|le) (aviso|digo|confirmo)] $
  - (ya vuelvo|ahora vuelvo|ya regreso|esperame|espereme|ahorita (te|le) (digo|aviso)|ahora (te|le) (digo|aviso)|(te|le) aviso $|lo reviso $)
  - <pausa> [, <ocupado>] $
  - (dejame|dejeme) (buscar|revisar) (mi|el|la) <thing> $

questions:
  - (^|y|pero|gracias|hola|ok) (cuanto|cuanta|cuantos|cuantas|donde|cual|cuales|quien|a que hora|por que|hay)
  - (^|y|pero|gracias|hola) (cuando|como) (es|son|puedo|se|esta|estas|abren|cierran|llega|hago|funciona|van|va|pago)
  - (^|y|pero|gracias|hola) que (es|hora|tal|pasa|paso|precio|dia|necesito|hago|incluye)
  - (^|y|pero|gracias|hola) [me|se] (puedo|puede|puedes|pueden|podria|podrias|tienen|aceptan|sabes)
  - (quisiera|queria|quiero|necesito) saber
  - alguna (novedad|noticia)

not_courtesies:
  - agradeceria
  # "No" before a verb negates it.
  - no [me|te|le|lo|la|se|nos] (entiendo|entendi|entendido|comprendo|vale|parece|suena|tiene sentido|queda|quedo|sirve|sirvio|ayudo|ayudaste|has|ha|eres|va|agradezco|veo|recibido|listo|de acuerdo|muy|tan|bien|bueno|basta|estare)
  - no (es|era|fue|sera|seria) [<muy>] (todo|suficiente|eso|<bueno>|util|amable|correcto|perfecto|asi)
  - no (esta|estoy|estamos) [<muy>|nada|todo] (bien|listo|lista|claro|perfecto|de acuerdo|agradecido|agradecida)
  - no (todo|solo eso)

# It awaits an answer, or is ironic.
not_closers:
  - (de antemano|por adelantado|anticipadas)
  - (espero|esperamos|esperando|espera de|pendiente de|atento a|atenta a|atentos a) (tu|su|sus|tus|la|una) [pronta] (respuesta|noticias|llamada|confirmacion|comentarios|mensaje)
  - (quedo|quedamos) (atento $|atenta $|a la espera|en espera|pendiente|al pendiente)
  - (vaya|menuda|valiente) ayuda
  - lo que [me] faltaba
