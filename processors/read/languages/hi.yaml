negations: [नहीं मत बिना nahi nahin]
weekdays: सोमवार|somvar मंगलवार|mangalvar बुधवार|budhvar गुरुवार|guruvar शुक्रवार|shukravar शनिवार|shanivar रविवार|ravivar
months: जनवरी फरवरी मार्च अप्रैल मई जून जुलाई अगस्त सितंबर अक्टूबर नवंबर दिसंबर
loose_days: [आज कल परसों सुबह शाम aaj kal parso subah shaam]
numbers: एक दो तीन चार पांच|पाँच छह सात आठ नौ दस
