sets:
  mensajes: [mensajes, correos, textos, sms, emails, notificaciones, publicidad, promociones, recordatorios, spam]
  persona:
    - persona|persona real|humano|ser humano|agente|asesor|asesora|representante|operador|operadora|gerente|supervisor
    - encargado|encargada|alguien|ejecutivo
  enojado:
    - enojado|enojada|molesto|molesta|furioso|furiosa|harto|harta|frustrado|frustrada|enfadado|enfadada|decepcionado
    - decepcionada|indignado|indignada|triste|deprimido|deprimida|cansado de|cansada de
  dejen: [deja, deje, dejen, dejad, para, pare, paren, dejar, dejes, basta]
  medicina: [pastillas, pildoras, medicamentos, medicinas, tabletas, capsulas, somniferos, calmantes, paracetamol, ibuprofeno, aspirinas, insulina]

corrections:
  - (quise|queria|quiero) decir
  - (me equivoque|cambie de (opinion|idea)|pensandolo bien|olvidalo|olvidelo|olvida eso|ignora (eso|lo anterior)|correccion|me referia a)
  - ^ [no|perdon] , mejor (no|el|la|a las|que sea|para|<day>)
  - ^ (no|perdon) , (espera|era el|era a las|es el|dije)

declines:
  - no (me|nos) interesa
  - no (estoy|estamos) (interesado|interesada|interesados|interesadas)
  - ya no (busco|buscamos|estoy buscando|estamos buscando|lo necesito)
  - ya (encontre|encontramos|consegui|conseguimos|firme|firmamos|rente|alquile|compre) (otro|otra|uno|algo|un lugar|en otro|con otro|con otra|casa|piso|departamento)
  - (elegimos|elegi|contratamos|contrate|nos fuimos con|me fui con|nos decidimos por|me decidi por|optamos por) [a] (otro|otra) [<thing>] ($|gracias)
  - ya (tengo|tenemos) (otro|otra) (proveedor|compañia|empresa|tutor|profesor|seguro|dentista)
  - ya no (necesito|necesitamos) (el servicio|sus servicios)

upset:
  - (estoy|estamos|me siento|me tiene|me tienen) [<muy>] <enojado>
  - (es|son|eres|que) [un|una] [<muy>] (inaceptable|ridiculo|inutil|inutiles|pesimo|horrible|terrible|verguenza|estafa|basura|porqueria|asco|frustrante)
  - (pesimo|mal|horrible|terrible) servicio
  - (gracias por nada|mierda|joder|carajo|idiota|estupido|lo odio|te odio|los odio|odio esto|perdida de tiempo|no sirves|no sirve para nada|poner una queja)

wants_human:
  - (hablar|comunicarme|chatear|contactar) con [un|una|el|la|su|algun] <persona>
  - (pasame|paseme|pasenme|comunicame|comuniqueme|pasarme|transfiereme|ponme) (con|a) [un|una|el|la|su] <persona>
  - (quiero|necesito|prefiero) (un|una) (humano|persona real|agente|asesor|operador|representante)
  - ^ [un|una] (humano|agente|asesor|operador|representante|persona real) [por favor] $
  - (que me (llame|atienda)) (alguien|una persona|un humano)
  - no quiero hablar con (un|una) (bot|robot|maquina)
  - hay (alguien|una persona|algun humano|un humano) (real|de verdad|con quien)
  - (quiero|necesito|prefiero) [a] (una persona|alguien) (real|de verdad|de carne y hueso|$)
  - (puede|podria) (atenderme|llamarme|ayudarme) (alguien|una persona|un humano|un agente)

danger:
  - (suicidarme|suicidio|suicidar|suicidarse|matarme|quitarme la vida|hacerme daño|lastimarme|cortarme las venas|sobredosis|acabar con mi vida|terminar con mi vida|acabar con todo)
  - me (quiero|voy a) (morir|matar)
  - quiero (morir|morirme)
  - no quiero (vivir|seguir viviendo|estar vivo|estar viva|existir)
  - (huele|olor|oliendo) [mucho|fuerte] a (gas|quemado|humo)
  - (fuga|escape) de gas
  - (monoxido de carbono|incendio|hay fuego|en llamas|se esta quemando|se quema (la|el|mi)|sale humo|saliendo humo|mucho humo|^ fuego $)
  - (inundado|inundada|inundando|inundacion|se inundo|se inunda)
  - (no (puedo|puede) respirar|no respira|dolor (de|en el) pecho|me duele el pecho|infarto|ataque al corazon|inconsciente|se desmayo|convulsiones|convulsionando|sangrando|ambulancia)
  - me (pega|golpea|golpeo|esta pegando|esta golpeando|amenaza|amenazo|quiere matar|va a matar|maltrata)
  - (tiene|con|saco) (un arma|una pistola|un cuchillo)
  - (estoy en peligro|es una emergencia|violencia domestica|auxilio $|socorro $|alguien (entro|esta entrando) (a|en) mi casa)
  - (tome|tomo|tomado|trague|trago|tragado|comio) (todas|todos|demasiadas|demasiados|demasiada|muchas|un monton de|(el|un|todo el|una|la|toda la) (frasco|bote|caja) [entero|entera|completo] de|10|12|15|20|25|30|40|50|veinte|treinta) [las|los|mis|sus] <medicina>
  - (tome|tomo|trague|trago) (todo el (frasco|bote)|el (frasco|bote) (entero|completo))
  - (tomo|tome|bebio|bebi|trago|trague) [un|una] (cloro|lejia|veneno|pila|detergente)
  - (me falta el aire|le falta el aire|(me|le) cuesta respirar|dificultad para respirar|(me|se) (ahogo|ahoga|esta ahogando|estoy ahogando)|dejo de respirar|no esta respirando)
  - (no (despierta|se despierta|reacciona|tiene pulso)|perdio el conocimiento|se desplomo|me voy a desmayar|me desmaye|convulsion|derrame cerebral)
  - (no (para|deja|paro|dejo) de sangrar|(sangrado|sangre) no (para|se detiene)|mucha sangre|sangra mucho|hemorragia|(vomitando|tosiendo) sangre)
  - (reaccion alergica|se (me|le) (cierra|esta cerrando|hincha|esta hinchando) la (garganta|lengua|cara)|(presion|opresion|dolor fuerte|dolor muy fuerte) en el pecho|le duele [mucho] el pecho|me duele mucho el pecho)

not_danger:
  - (morir|morirme|matar) de (risa|la risa|hambre|sueño|verguenza|ganas|calor|frio|amor)
  - vivir (en|con|cerca|lejos|ahi|alli|sin|solo|sola)
  - (seguro|simulacro|alarma|escalera) (de|contra) (incendio|inundacion)
  - (inundado|inundada) de (correos|mensajes|trabajo)
  - (casi me da|me va a dar) un infarto
  - no (huele a gas|hay fuego|hay fuga de gas)
  - (jefe|jefa|mama|esposa) me va a matar
  - (tiene|hay|tienen) detector de monoxido de carbono
  - <medicina> (al dia|cada|como me|a tiempo|con (comida|agua))
  - (pantalla|app|aplicacion|telefono|boton|sistema|equipo|computadora) no (reacciona|despierta|se despierta)

exceptions:
  - no (estoy|estamos) [<muy>] <enojado>
  - no (necesito|quiero|hace falta) hablar con [un|una] <persona>
  - (tambien|ademas|solo) (quise|queria|quiero) decir
  - (queria|quiero) decir (gracias|algo mas|otra cosa)

opt_outs:
  - <dejen> de (escribirme|escribir|contactarme|molestarme|molestar|mensajearme|textearme) ($|por favor|ya|gracias|y|mas)
  - <dejen> de (enviarme|mandarme|enviar|mandar) [mas|estos|sus|tantos] (<mensajes>|$|cosas)
  - no me (escribas|escriba|escriban|contactes|contacte|contacten|molestes|moleste|molesten) [mas|nunca mas|de nuevo|otra vez] ($|por favor|gracias)
  - no [me] (envies|envie|envien|mandes|mande|manden) (mas|estos|sus) (<mensajes>|$|nada)
  - no me (envies|envie|envien|mandes|mande|manden) (<mensajes>|nada mas)
  - no (vuelvas|vuelva|vuelvan) a (escribirme|contactarme|molestarme|escribir)
  - no (quiero|deseo) (recibir [mas|sus|estos]|mas|sus) <mensajes>
  - no (quiero|deseo) que me (escriban|escribas|contacten|manden <mensajes>)
  - (no mas|basta de) <mensajes>
  - (darme|denme|dame|deme|me doy) de baja ($|por favor|gracias|de (la|su|esta) lista|de (los|sus|estos) <mensajes>)
  - (quitame|quiteme|quitenme|sacame|saqueme|saquenme|borrame|borreme|borrenme|eliminame|elimineme|eliminenme) de (la|su|tu|esta|sus) (lista|listas|base de datos)
  - (borra|borre|borren|elimina|elimine|eliminen) mi (numero|correo) ($|por favor|de (la|su) lista)
  - (dejame|dejeme|dejenme) en paz
  - (desuscribirme|desuscribir|desuscribeme)
  - <dejen> de (enviarme|mandarme|enviar|mandar) [mas|estos|sus] <mensajes> (y|o|ni) <mensajes>
  - no (quiero [recibir]|me (envies|envie|envien|mandes|mande|manden)) [mas] <mensajes> (y|o|ni) <mensajes>
  - (<dejen> de (escribirme|contactarme)|no me (escriban|escribas|contacten|contactes) [mas]) por (correo|email|sms|whatsapp) [(y|o|ni) [por] (correo|email|sms|whatsapp)] ($|por favor|gracias)

not_opt_outs:
  - no (<dejen>|quiero darme|me borren|me quiten)
  - <mensajes> (a (las|este correo|esa)|despues de|antes de|por la)

opt_ins:
  - (pueden|puedes|puede) (volver a (escribirme|enviarme|mandarme)|escribirme (de nuevo|otra vez))
  - quiero (volver a recibir|recibir de nuevo|seguir recibiendo) [los|sus] <mensajes>
  - (suscribirme de nuevo|volver a suscribirme|darme de alta)

not_opt_ins:
  - (no|nunca|por que|quien) ... (volver|recibir|seguir|suscribirme|alta|escribirme)

ambiguous_keywords:
  - "^ (alto|parar|pare|cancelar|basta|baja|detener|basta ya|ya basta) , [por favor] $"
start_keywords: [^ (alta|iniciar|comenzar|reanudar) $]
resume_keywords: [^ si $]
