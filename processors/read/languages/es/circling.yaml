# Words about the talk itself.
talk_words:
  - entiendo entendi entender entendido entenderte entenderle comprendo comprendi comprender comprendido capte sigo claro clara sentido refieres refiere
  - repetir repetirlo repite repita repites reformular reformularlo reformula reformule aclarar aclararlo aclara explicar explicarlo explicarme explica explique
  - decir decirlo decirme dices dice dijiste dime digame quieres quiere quisiste palabras otra otras otro manera forma modo vez nuevo nuevamente poco mejor mas
  - siento lamento perdon perdona perdone disculpa disculpe disculpas confusion seguro segura logro logre consigo pude reconozco
  - opcion respuesta mensaje pregunta consulta solicitud invalida invalido valida valido incorrecta
  - ayudar ayudarte ayudarle ayudo ayuda servirle servirte asistirte asistirle atenderle hacer puedo podemos podria podrias necesitas necesita necesito deseas desea gustaria ofrece trae aqui algo cuentame
  - indicar indicarme indique indiqueme compartir comparta proporcionar proporcione facilitar facilitarme enviar enviarme envie darme das da dar intenta intente intentar intentarlo continuar seguir

choice_words:
  - me mi quiero quisiera prefiero mejor
