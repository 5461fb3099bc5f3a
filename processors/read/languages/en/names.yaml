# Given names that are read as names even in lower case. A capitalised word
# that the reader does not know needs no entry.
names:
  - aaron abby adam ahmed aisha alan albert alex alexa alexander alexis ali alice alicia alison allison alyssa amanda amber amelia amir amy ana andre andrea andrew andy angela anita ann anna anne annie anthony antonio aria arthur ashley ava
  - barbara becky ben benjamin beth betty bill billy bob bobby brad brandon brenda brian brittany bruce bryan caleb cameron carl carla carlos carmen carol caroline casey catherine chad charles charlie chen chloe chris christina christine christopher cindy claire clara claude claudia cody colin connor craig cynthia
  - dan dana daniel daniela danielle danny dave david debbie deborah denise dennis derek diana diane diego donna doug dylan ed eddie eduardo edward elena eli elizabeth ella ellen emily emma eric erica erin ethan eva evan fatima felix fernando fiona francisco frank fred
  - gabriel gabriela gary george gina gloria grace greg hannah hans harry heather helen henry holly hugo ian isaac isabel isabella ivan jack jackie jacob jake james jamie jane janet jared jasmine jason javier jay jean jeff jen jenna jennifer jenny jeremy jerry jess jesse jessica jill jim jimmy jo joan joe joel john johnny jon jonathan jordan jorge jose joseph josh joshua juan judy julia julie justin
  - karen kate katherine kathy katie kayla keith kelly ken kevin kim kimberly kristen kyle larry laura lauren leah lee leo leslie liam lily linda lindsay lisa liz logan lori lucas lucia lucy luis luke lynn
  - maggie manuel marco marcus margaret maria marie mario mark marta martha martin mary mason matt matthew max maya megan mei melissa mia michael michelle miguel mike mohammed molly monica morgan muhammad nancy natalie nathan neil nick nicole nina noah nora oliver olivia omar oscar owen
  - pablo pam pat patricia patrick paul paula pedro pete peter phil pierre priya rachel rafael raj ray rebecca ricardo richard rick riley rita rob robert roberto robin ron rosa roy ruth ryan sally sam samantha samuel sandra sara sarah scott sean sergio shannon sharon shawn simon siri sofia sophia sophie stacy steph stephanie stephen steve steven sue susan
  - tara taylor ted teresa terry thomas tiffany tim tina todd tom tommy tony tracy travis tyler valerie vanessa veronica victor victoria vincent wei wendy will william yuki zach zoe
  - mr mrs ms dr
  # Terms of address that are ordinary words elsewhere.
  - doc champ legend cuz coach captain pet queen
