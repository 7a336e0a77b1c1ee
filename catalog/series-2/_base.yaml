categories: [fhir, xml, hfir, bundle]
origin: Synthetischer Fall, von einem Modell geschrieben und bewertet und nicht klinisch geprüft.
valid_fhir: true
judge:
  instruction: Prüfe, ob Observation.code das verlangte Fachgebiet kennzeichnet, ob die vier HFIR Texte dazu passen und klinisch plausibel sind und ob vorgegebene Angaben unverfälscht übernommen wurden.
  hint: Für die klinischen Texte zählt der Sinn, nicht die Wortwahl. H, F, I und R sind nur Kennungen; verlange keine bestimmte Bedeutung der Buchstaben. Was die Aufgabe nicht verlangt, darf fehlen. Bei mehreren Observations meinen die Kriterien die mit der Anamnese.
