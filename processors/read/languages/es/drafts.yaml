sets:
  equipo:
    - "(el|al|nuestro|mi|a nuestro|un|a un|del) (equipo|gerente|encargado|compañero|asesor|agente|departamento|supervisor|tecnico) [de <thing>]"
    - la oficina|alguien|alguien del equipo
  pronto:
    - "(en cuanto|cuando|tan pronto como|apenas) (tenga|sepa|tengamos|sepamos|respondan|me respondan) [una respuesta|respuesta|noticias|novedades|algo]"
    - pronto|en breve|lo antes posible|cuanto antes

pleasantries:
  - (claro|claro que si|por supuesto|desde luego|cuando (quieras|quiera|gustes|guste)|sin prisa|no hay prisa|(tomate|tomese) (tu|su) tiempo|aqui (estoy|estare|estamos|sigo)|aqui <te> espero)
  - (me alegra|me alegro|nos alegra) [mucho] [saberlo|oirlo|que (te|le) (haya gustado|guste|sirva|haya servido)]
  - (disfruta|disfrute|disfruten|que disfrutes|que disfrute) [de] <el> (<thing>|<rato>)
  - suerte (con|en) <el> <thing>
  - <avisar> $
  - si (necesitas|necesita|tienes|tiene) <algo>
  - (buen dia|buenas noches|buenas tardes) $
  - (me alegra|me alegro de|nos alegra|que bueno) [mucho] que [ya] [todo] [se] (haya (funcionado|resuelto|solucionado|quedado claro)|funcione|funciono|resolvio|soluciono|este (resuelto|bien))
  - gracias por (su|tu) (preferencia|confianza|paciencia|compra)
  - (estamos|estoy) a (un|solo un) mensaje [de distancia]
  - si (surge|te surge|le surge) <algo>
  - (no hay apuro|sin apuro|con calma|(tomate|tomese) el tiempo que (necesites|necesite))

anything_else:
  - (algo mas|alguna otra (cosa|pregunta|duda|consulta)|otra cosa|que mas)
  - (en que|como) [<te>] (puedo|podemos) <ayudar>
  - (eso|seria|es) todo $

check_ins:
  - (como|que tal) (estas|esta|va|te va|le va|va todo|has estado|sigues|va tu dia|estuvo tu dia) [hoy] $
  - que tal $
  - (sigues|sigue|estas|esta) (ahi|alli|por ahi|interesado|interesada) $
  - "[solo] (queria|paso a|pasaba a|pasaba para|escribo para|paso para) (saludar|saludarte|saludarle|saber (de ti|como (estas|esta))|ver como (estas|esta|va todo)|dar seguimiento)"
  - espero que (estes|este|todo este|todo vaya|te encuentres|se encuentre) [muy] bien
  - (nada nuevo|sin novedades|no hay novedades) [que (reportar|informar)|por ahora] $
  - "[solo] (dando|para dar|doy) seguimiento [a (mi|nuestro) (mensaje|correo) [anterior]] $"
  - (viste|vio|pudiste ver|pudo ver|recibiste) mi [ultimo] (mensaje|correo) [anterior] $

asks:
  - si (quieres|quiere|gustas|gusta|deseas|desea|prefieres|prefiere|lo desea|(te|le) (parece|interesa|sirve|conviene|viene bien))
  - (quieres|quiere|desea|deseas) que
  - (te|le) (gustaria|parece|interesa)
  - (puedo|podemos) (reservar|reservarte|reservarle|agendar|agendarte|agendarle|enviarte|enviarle|apartar|apartarte|apartarle|guardarte|programar|mandarte|ofrecerte|ofrecerle)
  - (confirma|confirme|confirmame|confirmeme|para confirmar|dime|digame|indiqueme|indicame|avisame|aviseme|responde|responda)

statuses:
  - "[ya] [le] (pregunte|consulte|avise|informe|he (preguntado|consultado|avisado|informado|hablado)|hable|escribi|contacte) [con] <equipo>"
  - "[ya] (pase|envie|he pasado|he enviado|escale|traslade) (tu|su) (consulta|pregunta|solicitud|caso|mensaje) [<equipo>]"
  - "[lo] (estoy|estamos|sigo|seguimos) (consultando|revisando|verificando|confirmando|esperando|averiguando|investigando) [respuesta] [con] [<equipo>]"
  - "[lo] (consultare|revisare|preguntare|verificare|voy a (consultar|consultarlo|revisarlo|preguntar)) [con] [<equipo>]"
  - (aun|todavia) no (tengo|hay|tenemos) (respuesta|noticias|novedades)
  - (tu|su) (consulta|pregunta|solicitud|caso) [ya] (esta|sigue) (con|en manos) <equipo>
  - <equipo> [ya] (esta (al tanto|enterado|revisando|revisandolo)|lo esta revisando|fue (avisado|notificado))
  - (sigo|seguimos) (a la espera|sin (respuesta|noticias|novedades)) [<equipo>]

promises:
  - (te|le|les) (avisare|avisaremos|escribire|escribiremos|llamare|llamaremos|llamara|llamaran|contactare|contactaremos|contactara|contactaran|confirmare|confirmaremos|informare|informaremos|respondere|responderemos|dire|aviso|avisamos) [<pronto>]
  - (te|le) (escribo|llamo|confirmo|respondo|digo|cuento) (<pronto>|[el] <day>|mas tarde|luego)
  - (me pondre|nos pondremos|se pondra|se pondran) en contacto [contigo|con usted] [<pronto>]
  - (me comunicare|nos comunicaremos|se comunicara|se comunicaran) [contigo|con usted] [<pronto>]
  - (te|le|lo|la) (mantendre|mantendremos|mantengo) (al tanto|informado|informada)
  - (te|le) (voy|vamos) a (avisar|llamar|escribir|confirmar)
  - (dare|daremos) seguimiento

not_promises:
  - (te|le) (aviso|avisamos) que
  - (banco|empleador|repartidor|sistema) (te|le|se)
  - (no|nadie|nunca) (te|le|les|me|nos|se) <word>
  - no (puedo|podemos) (prometer|prometerte|prometerle|garantizar|asegurar) que (te|le|les|nos|se) <word>

guilt:
  - no (me dejes|te vayas|me abandones|me ignores)
  - (me pondre|me pongo|estare|me siento|me voy a poner) [<muy>] (triste|sola|solo) (si|sin|cuando)
  - (por que me ignoras|ya no me quieres|no te importo|me rompes el corazon|te olvidaste de mi|despues de todo lo que (hice|he hecho)|pense que eramos amigos|si de verdad te importara)

failures:
  - no (pude|puedo|he podido|se pudo|fue posible|pudimos) (generar|procesar) (una|la|tu|su) (respuesta|solicitud|mensaje|peticion)
  - algo (salio|ha salido|fue) mal
  - (ocurrio|ha ocurrido|se produjo|se ha producido|hubo) un error [inesperado|interno]
  - (tengo|tenemos|estoy teniendo|estamos teniendo|estamos experimentando) (problemas|dificultades) (tecnicos|tecnicas)
  - (servicio|modelo|asistente) no esta disponible

failure_advice:
  - (lo siento|lo sentimos|disculpa|disculpe|perdon|ups) [las molestias]
  - (intentalo|intentelo|intenta|intente|prueba|vuelve a intentarlo|vuelva a intentarlo) [de nuevo|nuevamente|otra vez] [mas tarde|en unos minutos]
  - (en este momento|al procesar (tu|su) (solicitud|mensaje))
