soft_words:
  - y muy es fue eso esto todo pues entonces ya el la lo de por tu su usted mucho verdad hoy
warm_words:
  - amigo amiga señor señora señorita jaja jajaja jeje ay uy hermano querido querida cariño alegria encantado encantada amabilidad
  - mija mijo guapa guapo reina rey linda jefe jefa compa wey bro crack maestro doctor doctora corazon cielo
service_words:
  - necesita necesitas necesitan desea deseas ayuda ayudar ayudarle ayudarte puedo podemos pueda hacer ofrece tiene tienes algo mas
signal_words:
  - pero aunque tambien ademas cuando donde como cuanto cual quien porque si y o todavia aun
  - necesito quiero quisiera puedo puede pueden tengo favor manda mandame envia enviame llama llamame dime cancela cancelar cambia cambiar reservar ayuda
  - trae traiga traer recuerda recuerde paga pague pagar firma firme problema error falla roto rota fuga cobro cargo multa precio costo renta reembolso gratis urgente mal demora retraso
stop_words:
  - el la los las un una unos unas de del al en por para con que se te le les lo su sus tu tus mi mis nos y o u es esta estan estoy estamos fue ser sera ha he han hemos hay
  - este ese esa eso esto usted ustedes ti yo ya muy pero como cuando donde cual tambien pues entonces favor hola sobre recordatorio recuerde recuerda recordamos queda quedo
weak_words:
  - son tiene tienes tenemos puede puedes oficina equipo listo lista encuentra ubicado hoy mañana tarde noche semana
negations:
  - nunca jamas nada nadie ningun ninguna ninguno ni sin tampoco
contrasts:
  - abierto cerrado disponible aprobado rechazado cancelado antes despues mas menos solo incluido pagado pendiente vencido permitido prohibido gratis norte sur si
days:
  - lunes martes miercoles jueves viernes sabado domingo hoy mañana ayer tarde noche semana mediodia
  - enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
references: [caso folio referencia incidencia solicitud]
directions: [desde]
synonyms:
  - 2 dos
  - 3 tres
  - 4 cuatro
  - 5 cinco
  - 6 seis
  - 7 siete
  - 8 ocho
  - 9 nueve
  - 10 diez
  - abierto abierta abrimos abre abren
  - cerrado cerrada cerramos cierra cierran
  - aprobado aprobada
  - rechazado rechazada denegado denegada
  - cancelado cancelada
  - incluido incluida incluye
  - pagado pagada
  - book reservado reservada confirmado confirmada agendado agendada programado programada
  - renta alquiler arriendo
  - departamento apartamento depa
  - precio costo coste cuesta
  - monday lunes
  - tuesday martes
  - wednesday miercoles
  - thursday jueves
  - friday viernes
  - saturday sabado
  - sunday domingo
  - llega llegara llegan llegaran llegar llegando
  - recoger retirar recogerlo recogerla recogida
  - listo lista
  - vence vencera vencen vencimiento
  - empieza empezara comienza comenzara inicia iniciara
  - enviado enviada despachado despachada
  - pedido orden
  - cita turno
often_misspelt:
  - gracias muchas muchisimas perfecto adios vale listo genial entendido excelente igualmente saludos
lookalikes:
  - gracia grecia gracil muchos mucha marchas machas perfecta perfectos listos lista listen lists list litro lito genital gental general adiciones valet valen valer saludo saludes extendido

paraphrases:
  cerrado: [no abrimos, no abre, no abren, no estamos abiertos]
  listo recoger: [puede recoger, puedes recoger, puede pasar por, puedes pasar por, puede pasar a recoger, puedes pasar a recoger]
  gratis: [sin costo, sin cargo, sin coste]
