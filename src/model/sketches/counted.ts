// Written by `npm run train:sketches`; do not edit.
import type { Counted } from './spelling.js';

export const COUNTED: readonly Counted[] = [
  {
    code: 'ca',
    name: 'Catalan',
    pairs:
      'fBk1IBkZKjMpJDlwHSQnMh0lLSElKSlXTHBaC3AwJClQPzdSLUBvHCQbTjEtGiseNCtzUnBrFhRZUEEWWVlXHjFaFkZZHlpaGSwyJD1aWldaIRFoLlYfaGhREWZgLGJBEmhoJi4gJ2hoaGhoGhpnZ1cIYWJXF1BnYj9nIGdRJ0dnKU9nZ2RnE0A7KjdTPC5YLEx0GyQVTzlGGRIrLDd2NXNgQhVXV1cOQldXEVdXLVdWFldXIk05IVdXV1ZXIxRaV0sWWklSG1pYLj8tHlVaF0daD1VaWlhaMgtUVFQbVFRUElRUVFRQEFJUVFRLMVRUVFRUExwwHyopMyptYF1nKSYaHDU5JSEcLS9tI29gTAxMTEwZTExMQExMTExMD0xMTExMEUxMTExMGicnKSkfKSkpHSkpJyknJikpKScpJikpKSIpDxJHQ0EYUzdYHW1rHDpcJ1FoZRwkKkttZ2dgExUbX2YPVWZmG2ZmYkFEHR1mTz1aL2ZmZmJmEhpuICgfNzBaIUJoTlRFG25EThwTNzRuVydIEUsnJStMODNNRUFiHh4WSS5JFxsiNS1aTmZhJxVhPFIPW15eKWRkIGBhFU5kFDMvJF5kZFtkXFxcXFxcXFxcXFxcWFxcXFxcXFxcAFxcXFxcExRGMS8RRzhuG1poNiwvHkU3KSkmNTluS2ZYCCFYLlIaSVFVIHBtS0BiIypIaCcZLlxtcGhwDxJdT2wXaTtJG0BtSkVkImRtHCBkKGlgSmwzHB8xKzEOSDppH0lpJi4UUC1bHyQkYVBpUWlkVQ1cXFEPXFxcE1xcWlxcFVxcXFxcKFpcXFdcKx4vLy8OLy8qGS8vLy8tJy8vLR0vLy8vLy8vFhZSKVIVUFJDE1JSUk5SFB9QTkooNk5SSFJSFwxISEgmSEhIMUhIREZIEERIOxZDSEhISEhIJwhAPkARQEBAH0BAPEA8IUA8QD5AN0BAQEA4',
    words:
      'de la que i a el es no en l d per les un els del una amb mes ha hi si ho al com anem s aquest aixo dels va pero o fer aquesta se li ens tot era molt son perque tambe ja cap ser te pot dos catalunya han ara quan estat dir em jo tots m seu fa ni tant voste govern als hem n fet aixi pel sense sobre nosaltres be nomes cal altres esta seva mil havia cas fins des senyor aquests entre sempre doncs dia cosa res cada qui gent us van on temps vaig he anys tres part vostes manera gran cent altra pais sera mateix aquestes aqui encara punt totes tenim coses ell sol nou poden tan deu proces moment cinc president parlament lloc seus tenen catala lo acord veure dret uns despres altre primer abans seua dit mai persones majoria vol quatre avui vint millor poder anar any los nostre casa ningu qualsevol allo diu estem sant tenia eren col dues politica me llum poc sembla persona aquell social haver espanya mon podem crec tota programari parlar generalitat sigui projecte estava estan aigua cents espanyol et ella poble treball alguns',
    share: 0.59,
    accents: { é: 4.4, ó: 3.5, à: 4.8, è: 5.3, í: 4.6, ò: 4.4, ç: 5.4, ú: 5.5, ï: 7.7, ü: 7 },
  },
  {
    code: 'cs',
    name: 'Czech',
    pairs:
      'eyImKCNLQ1EqOR4jMCIbJxtwKhkeLB5fa24gDmEvKCNnT0oyVDAeGSMgWTBwJiEgRyJrZWYoMR1cOUQZX19PID4+JVQtGV9fHDtKG0RfXw1HHylhSGQSYWYNFGIhNEsmIFRmWlwuOEtmZldkHBo/MUkUY2hCHUw1IzweFTRoJTY/JCtkaBxLDFYtJCFiT1EpWiYnHR8eRjFyJyInRS5pU2cpIBBBQEEdOD5BFkE6JkAzGUFBGUArHz5BQS5BLhk+PDoXOjw5Fzo6GjMbHD4+GTw4IDw+Piw+FRpbMEQoYWNeQ15DFkMjD2NjIWAtIixjYyZHC0I2HClAUE8zRjclHCEhTDtrMSMgVCVuYmkrJBZTPioMYGFKEldHQTMwNkhjTBcyO0FjYWNJFBZmSB8hZ2ZJUGRQIkYsE19nH0woHTdnZxxIERJTP08UVWBCFmcySj4sGmBnYz5IJ1JsbCNGDRg8RlAXYWdKGWVAJ0UnIEVnMkZIHGdkZyg9IBJJMDgNVUdUFWMtXmY+HGttXzg0KFxtaCE/D2MkJh9hTUgnVy0qJSQpVi5wJyAmGxxrZGwjOxdlQGUhZWVjIkpIJGE+DU9lDTMzKWVhZTplKCYmJigjKCgoKCgoKCgkKCgoJCgoGygoKCgoJxFCMTIVVUU7F14zPzgqFENoUzEyIS9oaCQyHCZRPVsQWmxIGmAiISopKSpnPUkRMSZsbDdqGBVOQmMTZGhUGmsvMkApFVFpHj9TJC1jaydoC08tIx5UQlwpUyUpJiowUylnKxwlYSpnYGceHBNTNzcSaGhWGGA7LF0pHVFoKiJHK2ZoZhopIRcrKCsbKysrGCsrKyonJSorKysrKysrKygrHSguKy4iLC4uFC4rKy4pJyEuLi4cIyguKCUuCFwsHTVdWV04YEEwGyEpSjBlMh0nSzBlZWUnFRMyPB8TYGU1G0UpKzIhLCpjMjszKiplZTpP',
    words:
      'se a na to v je ze jsem si ale s do co tak z jako i k o za ji jak by po uz kdyz byl mu jeho mi jen tu jeste bylo byla ho ja tam ani ve u aby pak tom ni pro mne ty jsi neni ten az nez ma od jsou ne te bude jsme pred ti take ted mel me li neco bych nic toho jeji oci jste mam jiz kde pan dobre sve rad vas nim proc pri nas vam snad nebo sam ta kdo vsak byt dnes rekl jim jejich chvili tady pod on prece hned tim bez velmi tomu nikdy nebylo mezi ktere sebe nam nad ke tedy kdyby pani dal taky vsechno zase jenom byly trochu ktery tohle vsichni ruce asi vsecko dlouho mohl domu sveho den nich kolem rada nikdo vy jakoby kazdy mela zas jej clovek sem prosim mas prave neho matka pres proto ktera sobe tech muj mnoho svou stary nem hlavu ona jeden cely prvni tri nevim lide kdy dva chtel jednou doma moc sebou videl nebyl stale porad vzdyt pane srdce sel proti krysar nimi ruku bys lidi svuj potom ano tolik byli nekdo vic',
    share: 0.42,
    accents: {
      í: 1.4,
      á: 2.1,
      ě: 2.5,
      ž: 1.4,
      ř: 1.8,
      š: 2.4,
      č: 1.8,
      é: 3.6,
      ý: 1.9,
      ů: 3.3,
      ť: 6.1,
      ú: 5.5,
      ď: 5.8,
      ň: 6.5,
      ó: 8.6,
    },
  },
  {
    code: 'da',
    name: 'Danish',
    pairs:
      'fCElQRodIykaIiMlKSEuJyp8Mx0iNCJZeVRuG1UtSCE5JSBbTF0vHCoTZzlwEykaPyZnVWVfKxk+XU0PXV1dHz1dFV0zGV1dGj8qJVldXSddLh1EKDgSREQVF0QoJERAGkREO0Q7NURERBhEFCU/bjcJS0RAIFZINU08ME9uJygkHEJlbj5uD05EXSJROx1FXDU7Jy8VU0t4EikaUjVhZml4GhlIX04iKj1CIzlWJltbDFtfGzsdK0tfWTdfCSJXazIQWDE6KjtYLFgvJ1prLi0jPUVLaz1rRQpjY2MXY2NjMCZjWF9XHmNjVVhVGRRVY0NjF0RCQyEvOxRQZWEZFjUVMkNoMSEpWyhlbFlSKiJXXioDUVpaRl5RL147Il5eMzE/LFpeXl5eHRdeZ2MOV15ZLUIUKlk7GVBnKTAtJThnZy5nFRk1XCARRDZOGE40HT1QJTZqWCUmMDJqai5jExc6ZWEQRFBNFFxCNx1MIDRYPDUuKk9lZUZlCihORRcYSBxLLVI0PEgpKWBvZCUoMkVvbzlVLFUqTx82ORhMUDAsIRghQihqDSczTCNSX1dJHQ1GWkMXN0JAGVpHIkpKICNaHTc3J0haWkJaIycnJycnJycnJycnJycnJycnJycnGicnJycnCCE4USwWNTI/JWoxODkrJ1NwOiwoMD1ncDdwFxs/SEIYRU9FH0YWLS4zISRqSSoTNDFWajBmCR9VZ2AUU1xGGT5SR1tAIVNuJDolNkNlbjdqDj08RxwxMiNHQlAnHi4RVThgIR0nVExgT1pcHxFYZCsOTGBWEWBbPVMwG2RkOkRDQ1ZkZGRkHxonLjEPNTUsETUxNTEsMTU1NSoxNTU1NTU1GxksLCwbLCwsFSwsLCwsKCwsLCwsLCwsLCgsHDAwSx0gRBo8S1IaHi4WLTVSHB4jTidSUlJSGhsyMjIhMjIrFjIuMi4yJS4yMjIyMjIWMjIa',
    words:
      'jeg er det i du at ikke en har til han pa for var kan og der mig af vi den med et de hun min vil dig hvad sa om hvor ved her tom som meget dette din skal denne havde noget vare alle op have ud blev sig ham os kunne hvorfor dag lide fra men ingen mange sagde nu ma gar godt ville hvem gore lad over efter hvis to tror fransk tog kom da se mit hans end sin far mine kommer ga gik aldrig man penge nogen eller tre dem alt morgen brug vores ar lige fa bor hende onsker tager bil elsker hele hund tage dit hvordan komme gor ser selv kun tid bliver ind mor nar igen tilbage god nok nogle gerne hendes skulle hus mand altid dine blive tale gang abler lille taler hjem disse mere bare sammen under varet arbejde hjalpe gjorde deres hver kaffe hvornar siden mennesker jer ret kender kat bog ned spise gammel set born bedre tag bange andre spiser kobe lidt hjalp stadig vak gav sted fik holde snart venner klokken mary virkelig vand gamle blevet stor kobte hen sige hunden vidste endnu intet synes sporgsmal lange',
    share: 0.65,
    accents: { å: 2.9, ø: 2.2, æ: 3, é: 9.8 },
  },
  {
    code: 'eo',
    name: 'Esperanto',
    pairs:
      'eyEvKSEcKSwvKTEaGh4iMB17Kh4gNyR7e3tTEWkzMzBYOjBUVRkwHSUYVjB1IBYnJC91dXU2OBlXVU8XUFlZHTtJEUxZEE5ZGjE1JUZZWVlZKhpYXUMSUltUCkJQT09dGVFdVVlTGlhdXV1bIBZfXl8OVGFYE1xTTENSEkZkNlBfH01kZGQ4EDwvLShFOS1XSDIjIScVOjhwGRcoRS5ycnIyPRFXV1kVV1FXFFdSIk1ZE1BZHVYqI1RZWVlZRhJVX0ocUlxPDVxSMD4tFlRfG1hRIydfX19dOAxOTk4UTk5OIU5OSklCDUxOSk5DJk5OTk5OERw3MisoPiFmPmMtJS4bHjtzKBYnJTFzc3M4BiJMZlAjUGFmS2ZYTD8VHktmSVJAK15mZmZYNhBTMEkfSlhQFlZFLE88E0hoJCkgHSloaGg0HAxASzUbNzxKEkgyPThLGzBsSDYoJzpsbGxkHBMuWkcYSF9iDmVLUVhJFx9mVkpFJFdmZmZjDSFTLSIbNyhGGzsnRk1VHkVwUisZJDxwcG5XDU87PDpPNjdSVRcsJSISVzNxHCU6ZiZxcW89SRhiXVYTYWRaJFZeGGFbEGFkEUwxLGFkZGRiJiYmJiYmJiYmJiYmJiYmJiYmJiYmJCYmJiYmHxQ1OyoVQzVZFF4yPiswFDpsRi8iKDlsbGxgCSNaM08eU2FmHGstST9WKCVvVVkTJ0hvb29vNg9cXmAWVGFfEVhNR0lNFVBsG1NVIVJsbGxqDyosRCoxNDRXMyMsHScXMS5nGiEiUj1nZ2csShFfXV0UYFxfC0JVVVFWFlxgO1ZXKl1gYGBdJiYmJiYmJiYmJiYmJiYmJiYmJiYmJiYmJiYmJiYmJiYmJiYmJiYmJiYmJiYmJiYmJiYmJiYmJCQmJiYmJiYmJiQmJiYmJiYmJiYmJiYmJiYmShJPUU8XTE9PDFFHQkNKEUlRSk9KJE9RUU9R',
    words:
      'la mi kaj estas ne de en vi li al sed por estis ke cu tio pri ni si ili gi do oni kiel tiu kun pli povas ci ankau nun tre mia tion kiu nur min el havas tamen gin da per jam unu diris esperanto kion tie se sin sur pro au kio tiel devas ciuj volas post jen kiam vin sia jes lin ec tute eble dum kial tiuj via du bone kiuj car homoj tiun plej scias lia ankorau iom ja aliaj sian ilin mian estos vere multaj mem ce poste lau esti neniam antau ciam multe fari ol plu kelkaj simple nia alia kie tiam neniu granda ho cio tuj tro sinjoro gis afero tempo estus okazis preskau lingvo respondis nova ofte inter nu certe faris ekzistas kompreneble havis povis bona denove kiun povus ciu tri tia je sen fakte nenion kiom ion esperantistoj bezonas tiom kia vian iu mondo eblas satas faras siaj ambau hodiau unua sufice jaroj tial sajnas diri temas subite demandis homo rapide fine tuta estu vidas siajn cion venis paroli esperanton miaj vidis virino kvazau vidi rigardis patro same laboro nek kredas vivo kontrau okazas baldau sola guste momento kara',
    share: 0.54,
    accents: { ĝ: 1.4, ĉ: 1.1, ŭ: 2.8, ŝ: 4.2, ĵ: 4.7, ĥ: 5.2 },
  },
  {
    code: 'fi',
    name: 'Finnish',
    pairs:
      'eSNLXFEgTlsfLyYaJhooGSBtLhsZNSFgcTB1DRhbYkNKamEuHzkrIikWWDN2KSIiLy9zeDRvJxQxNjgYODg4GjY2LTg4Fzg4IjA4FTg2ODM4Hx8xLCgeMTEgJDEhLzExGjEvLzEbKDExMRoxRQtUUlINVlZUHUhUUVZRGVZWNk1WKk5WVi1NFS1TbTQhVlItHEYqGiYRTEBvJiAZODVdbUtvMRY2ODgYFzg4ETg1IDg4Jzg4KDg1Hjg4Ni44NRo9QEAPQDM5FUA+Fzo3GEBAKz02NTVAQCVATgtiYh4XYmJiIjUwOis2KGJiSGIbHDdgYiFiFCZkXC8mWmovI0IhJCsRNzxpLxgZSitycl9XUghaWlohWFpaMlpYWlpaDVpaWlpaG1paWkJaRw5ra2saa2hnGGogVGtQFGtrSBxKGWdrayxrTBJobWITWWdVFzArEihrIz9tbUsmHjttbTtqMxBYaGYUaGhoDWhoaBtoLCtoZkpoH2hoaC5oCBtxW1YeYDdAIVAoTFQkK0JzWiknHkxzczBxGy1WYy1BVVEuFzQmFCQTMyltLh0gMSxeajpqWg1gWGAaYGBWEmBcQWBeHiNgPDFDFmBgYCNgKCQoKCgoKCgoKCgoKCgoKCgoKCgoFigoKCgoQxBTVz4fV0crEx4gRSpAITVfJy4hJCFdXTVfJBVtY2sXbW9MEF8kSE1ZLE1vWx0UJ0NvbytvGAxxc3Mcc2tQHWcpZm1tH19zSS8ZH1ZtcydxJyBaZTA9Ul4oITwfGS0XHDRrKB4YGy5nZWlnSAZhYVwgYWFhE2FhYWFhGWFhYWFhJ19hYT1hFxosISwdLCwsHSwsLCwsJiwsKigqLCwsLCwsHiclJycnJyUnHiclJycnJScnJycnJycnJycnIS5ZXypEX1ohJ0YhIiMhHDJfKhoSXCBfXx9fLRAuKy4uLi0rJS4uLi4uJy4uLi4uKy4uLi4Q',
    words:
      'on han ei se en etta ole oli mina ja olen sina mita minun tama sinun sen niin he kuin minulla minulle ovat sita olet minua onko hanen nyt et kun kaikki me voi olla jos tom vain paljon mutta ala ollut ranskaa te koskaan tehda todella siita taman sinua taytyy mitaan taalla olisi kuinka hyvin miksi haluan sinulla sinulle miten menna mika tata tuo joka hyva meidan pitaisi viela saa oletko puolesta vahan tietaa tassa pitaa enaa jo hanta tanaan olin ma olemme missa vastaan aina kanssa liian jotain tomi aanestin aikaa kuka puhua juuri meilla eivat tulee ikina pidan eilen tieda halua minusta hanella kukaan emme minut siihen hanet voisitko takaisin olivat ette anna koko nain tasta tulla vai huomenna sitten mista teidan kaksi kotiin tiedan rahaa pida siella tule aika viime eiko osaa ne kolme auttaa paiva sinut anteeksi tana siina haluat ongelma tuli tuota ennen haluaisin koska kiitos milloin nayttaa enemman pois tanne hanelle alkaa tee mun mies ihan ulos tuon yksi aanestamme myos olette meni voit jalkeen syoda pian toivon taas nama ihmiset voin kovin muuta aivan luulen voinko noin varma mietinnon rakastan mihin aanestan oikein meille totta usein kertoa tarvitsen kaiken pitanyt lisaa voinut',
    share: 0.43,
    accents: { ä: 1.4, ö: 3.7 },
  },
  {
    code: 'hu',
    name: 'Hungarian',
    pairs:
      'ehYpLzEaJjIgKDEfKBohKjF3LyAhLyBic2xCEVYsPCpSTiE9OC0fGyMaYC51HiIdRjdyYFYeHg8XXkcPW15XIkpNMFxEGWBgM0BPKVxgYEtbKSM/MVEiUlU0IFQwS1FLKE9VPQRKNEZVVU4/FBs4Xy0TUlg6ICY9SUsmE1RjMzQfJyphY15IHUQ0RylQRhkzPDcfGBwZXjJ2HR0bUTNpYGckPRxUV1cMPFRXGTdXRVdIDVdXLVJFIVVXV1VXFhs1RUMaPTE4KzY7NUExHURoNDQuMTdoaAtCNwpUX18XXF9AHldfWFZLDV9fWVlQKlxWX1VfESg3NCguPCE7Vz8fJTEXOj1mJBoaOilnXGkoHQ4+SSYWRkxCSS88OEw1E1haNTIeHlFaWlo9DBo3WFYTW2lGGkovQlg3GFJrNDc4Kk1ra1xdFRdCPi8UPDA2LDAtHywnHlFtQTMaNDBtbSFTDhcqU1kRV2BPFVVOOTRAID9qP0ZFLFBqamhLERo+LiAUTS5KHkIiRFYkK19uSzwgM0Zubhw+Ik0oOyZNRRw2Rz0dFSAZWD5vHB4bVy5daGQiGBNENUcTRlVAHCs3LlI3GCRWIjIoI0FWVlI3JCYmJiYmJiYmJiYmJiYmJiYmJiYmIyYkJiYmGRU5LykUPDI6JjMwNy0sGE1nLSwZJTNnZ041Ehs7VEAZUE9GJmIyRzY3H0lsPSMkMEpsbGINDBZBTmcVVVw3Lzw9NlAzG2dxOzEZJTtvcT1kIkY7Pho9RB8zUSgdETgWXT5gIiEaXTNgVmAsNwpGYVYOVmFRHEdcVV9GFmFhTk5BNUlhYV9hIhwoKCsaKSslHisrKysrIysrHCsmKysrKysrFiYsLCwkKCwsFSwsLCwsJCcsLCwiKigsLCwsCxo1XUcVRkQ9ITs5Ojk0GU1jOywrJDBfY2M6EBo8XTASTEVAI2I3PEMqGVFoQDAZJz5oaFcu',
    words:
      'a az nem hogy egy meg es ez van volt is s csak de el ha azt mar ki en kell ezt mint vagy vagyok itt ne most mi volna mit nagyon o ugy sem minden nekem jo e nagy mert nincs olyan tom miert te ott kis hat fel tudom hol ember mikor tamas mindig lesz valami ket szep be jol amit neked akkor neki egesz milyen ma sok majd lehet aki aztan igy le fog mintha ot senki se ra soha nap utan igen pedig vannak ilyen voltam eppen vagyunk elott tudod eleg maga kellene semmi vele ur vissza tul uj mely mas talan amikor magat mindenki engem tobb harom lett hanem on valamit azon arra kellett ide mind azert kerlek oly alatt erre tomot akarok tortent tudja voltak lattam egyszer tudtam szeretem ami semmit mondta ebben nehany magam holnap lenne benne no tovabb fele egyik igaz rossz nelkul akarom mindent tudok ok tegnap oda akar egyedul hozza valaki fol sokat ujra oket velem ment ennek oreg jobban ezek szegeny hogyan jott elso jobb tud hiszem inkabb emberek at lenni ezen haza masik ahol egyutt kozott kezet ido szeretnek alig asszony fogok mellett isten szolt hosszu feher legyen',
    share: 0.44,
    accents: { á: 2, é: 2.2, ö: 2.8, ó: 3.3, ő: 3.4, ü: 1.8, í: 3.5, ú: 2.8, ű: 3.8 },
  },
  {
    code: 'no',
    name: 'Norwegian',
    pairs:
      'fCAiSBseHykeIiklKSIsIyl8MhshMCFUblxsEFs6QCw/PipVUmYnHSgVZC1vEyUdQyNmYVpvMxgtXVURXV1dIkhVF11dG11dED1dK11dXSRdKxhAMzUbQEAVKkAYOEBAF0BAJx4bNUBAQDtAGCFQXCsJU1JLHVBQNVJEM1RpITUuGTxpaUBpEERIVilQQCBFNGQuICsUWEJtEiUZWzphV3l5QBhaX18bLV9fHThfI19UCV9fHVooKF9fXzRfCSFKaT0TTik2JSFeNEEmLmlpJys0OUhGaTxpPgtaX18VX19fMSZfX1pIGl9fWlJCGxNfX0BfFjc+TiMtOxlZZ2cYFjUUOT5sKR4kUipsVFZZRypcXFcEXFxcQ1xcXFxcEFxcXFNcMFxcXFNcHhlGal4OXEtVMycXJ1kxHV5qKCIhJjlqajhqFR43WiMQQStIF0k0GTtTJTVrViojMTRrazJrERc7ZkwNSE49IWZYMx5RIyVmPTwtL0hmZjVmDCQ9WSIVORs4KkotOVgdKU5wXCIhRElwcDdwLE8xWSUqNhpQVmInJBQdSyNrDiktTShgTTJHIBBWSjIUNTZKJF9UIUI1HRZfHjIvK0tfS01fJycnJycnJycnJycnJycnJycnJycnGycnJycnCSM3VioUOjFEJGwwOjEuKVpxNiklIz9xcTtxGx9BTkoWR0pJHikYLDUtHShsTSUUNjNVbClsDCJOWlYRQFJJGj1SPFI+I1ZvJzMcMzhvbzFvEjc6WC4tPzpPPlIUHSwUUjFhIyEYSEphWGFhGBFKYz4PVkM+D1BSSlsyIVBjUT09OE9jY1tjKBo2GTERNjY2EDY2NjYtNiI2MTY2NjY2NjY2DC0yMi0bMikyIjIyLTIyMiYyMi0XMjIyMjIyHTBFVSMaTB5EVVUdIzgYMChVHxMcTEBVVVVVLyEvLy8eLy8pFi8vLy8vJi8vLy8vLy8QLy8j',
    words:
      'er jeg a det i du og for en ikke pa til som har kan med at av vi han de et om var den skal hun meg sa vil deg tom eller nar dette hva vare fra seg ma ut denne bor noe men alle ha designsystemet min gjore mer brukerne hvor hvis opp blir skulle noen kunne hvordan gjor bruk din hadde ble bruke ga etter ogsa kommer her se ved flere veldig oss da andre brukeren eksempel inn mange bare sin der gar fa ta vet dag enn over bruker vart ham mye trenger selv hvorfor liker brukes igjen god ser bli dem la far siden samme dere komponenter aldri gi gir na kom bedre uten hvem ingen ulike sammen tilbake henne ville tror onske informasjon feil slik alltid alt ofte godt hele viktig ditt disse hans tekst gang bade under litt mellom tid komme sine unnga dine tjenester behov videre to tre del fordi tydelig lese mine gjort onsker tar gikk komponentene mitt innhold hver gjorde kun man spise helt hjem hjelpe side innholdet penger huset losninger figma klar nye si forsta vise snakker annet nok blitt mulig allerede digitale finne velge sporsmal hvilke morgen tok',
    share: 0.61,
    accents: { å: 2.1, ø: 2.6, æ: 5.2, é: 10.2 },
  },
  {
    code: 'ro',
    name: 'Romanian',
    pairs:
      'fBouGRsmJjNBHkFeJCIkKB5xLBclLChtcms5C2Q5ITFIPzpUJT9sJiYfWS1wGSAaKjV3XXU1KhBTVT0dWVlZElZZI1ZPHlhZITE3ElNYWVVNJA5qRGYTbGwlG2piNURNHmxsJE0qFVRsbGpqHBdgTmQKZmFmGGFmSU5JH2RmJmBgGkZkZmZgCRszKDM/PzVYKEZrIiwkQDB0Hx0qNDNxO2wyNw9aVFoWUVhYEVpaIVpQF1haH1UxH1paWlpaIQ5XV0wWV1EmGldXKks9IldXF1dRGVVXV1dVMRRKTEoUTU1NCE1NP0cvIE1NL01ELk1MTU1NDSRBIzUkQzpJJUNwJSYSMjp0LiYgLTRwYnQ8KxotSCYeSEBIGEZIJDU4F0hIRkZGC0hISEhIHiAuLi4eLi4qEiwqLC4pJC4uJSksJC4uLiYuERQ6Oz8SV0laHmVhUUU8Hk5pX0shF0hpaWBWFA4pX1MXS1tlF2RlU1wpIyFlYlg2Hk5lZWRWFBxhIx0ZPStgG0prUVZIJ19tTCUVGjptbWhCGRcsIis5NTJQIlBdJCIhUCZoEx4fLTJgWWY8MBRlUGMSYGNhIGNlIWVcGlplEzsjGGVlZWVlJyQnJycnJycnJScnJycnJycnJSUnGycnJycnGxMxMzUPTDNWFFdlSi03JEpuYjQlHUJpbl5GIBRHIFsWOVJeFG1eO0BELCRtY1YRIFJqbWtqFRFkUk0SQ2xjFlxsXFFVIGxsGmJSH2Bvb2pfEC00Jjg+OjlUHktqFiAXWCxtGyUgYD5tTW03Lg5bWFsSW1JbFFtbP1tBE1tbID1bLltbW1tYIR8oKCgbKCgmISgoKCglJigoKCgoKCgoKCgoKhQ9ID0cPT07Dz09PT07NBc9PT0aKzo9PT09ESgqKioiKioqKioqKCoqIiAqKioqKCoqKioqIxApUzYWUTtTDFNTREE1J1NTUFFQHDdTU1NI',
    words:
      'de si sa in o nu se ca cu a la pe mai ce un din este care am i lui pentru el va fi acest aceasta s e cand sunt dar ma ei era te l ar mi au trebuie ai fost lucru cum dupa ne prin n ii ea toate tot le bine nici asa foarte acum eu sau asta daca mult intr fata doua al mare unde pana numai fie poate isi noi lor fara acesta ti cat d il da apoi spre decat zise are aceste insa iar avea ori face facut mine putea voi erau cred mea urma cine cel ochii as avem despre chiar acestea multe mana tu aici inca m toti casa atunci peste toata imi ia exista pot cele caci acolo meu nevoie ani ceva viata vor cari sub tine trei nimic cei doar prea loc unul ale cate ta aceea dela astfel vom esti zi vorba cea alta stiu faca intre problema timp atat bun buna parte om fel urmare tara rog asemenea asupra inainte oameni fac inima sale spune langa trebui ati spus ceea stie unui dintre aproape putin dori masa cateva lasa rau mari doi intreba dansa lua totusi',
    share: 0.54,
    accents: { ă: 1.8, ș: 2.1, î: 3.2, ț: 2.8, â: 4.1 },
  },
  {
    code: 'sk',
    name: 'Slovak',
    pairs:
      'eCMmJiQ1LjcnLSkdKiQdHRp4KBsnLCBNbmEjDXUxIiFHQ0AySCgmHykcSi9rIyQfOCJWTl8pLRVOKTcbYWFEHDg2HTkgF2FhHC5JHz1hYRtLIR9PVF0YZ2cSEWcaNEUdI11nRzkxK0hnZz5nHhkxNjoYZ1g/G2cwJDMZFjBnJCg/KCldZysnEDovKCFOQT0tTSgoHigWOixnHSEjOy5QOF8rMRRRUVEXPlFRE0dRJFE+EVFRHkI8IFFRUSlRJRNQUEEXUEY0E1BGJzsmHFBQF1BBHTtQUDRQFhphNGEoYVdhL2E4GjkoDmFhGUY1ITVhYSJhGRg4HS8TQjk4Pj0iKSocNTlvNCEfNiJmVG8rEhtOODcNXV09KV05SC4hJUhdRSYzGDBdXV1BGhFqMkchampqO2pSJUMuEmBqH2AkICxqahpbHhE9Q1EYS086FE8tPjkcFkZpUTY2IT9paSg5EhU1SEgUTGRkF2Q7OEklGC1kNj1GIGRkZChMJxJLLzMWOTlwFFUwTlkxG3BwcCwnKElmcBU8GkkfJhxOQjouRy0mIiEkSCtyHholMBZdS2giMhplPWUeZWVGIWVAIFsqDlJlDzM5KFZlZTtlKCgoKCgoKCgoKCgoKCgoKCgoKCgoFSgoKCgoJBA5LzQXSDNDFWw1QiwkFkNsTS4vJTFsbCswIR1SOGEiRGtQHGsZJTUsISJhTzoMKStrazRrFRZGU0YZYmxHGWIrLEQiF11sGzhJJChXbCZOEjMnHR1IP04sRSMmJSQoRyJmIh4eXDBmSFchGxBKOEIXaWlCHWkzMWkgGEtpLy5GNWlpaRY0FQ83NzcVNzcoHDc3Nzc3JC03Ny03Nzc3NyQ3FShALUAoQEAoEEA2QEAiIRhAQEAZI0BAQC1ABEotIkJnVFgzZ00vNig2SDBnMiIoOjFnZ2cwIBMqRCIaY1EwFU4oKSoaHjJjLi84KidjYzZR',
    words:
      'na v sa a je to s som si z rieka o ako ze do pre by su k aj kyselina republika jednotka pri co alebo kniha ich ma za aby svetlo osoba nie celad clovek ktore jeho akvaria mi system uz hra od list so ak nastav tak vo pravo sme ale hrac po ja byt len viac rad ci bol socialnych dvadsat papier obyvatel bolest velmi prava miesto podla kost hlavna rod boli bez sieti stupnov ti jej ta hranica okraj tento percent az rastliny doba zila dobre diela ostrovy tym obchodnik oblast udajov svoje podobny vsetky i preco dnes tom ho bod celzia maju lod tiez obchodna mozu svetla organizacia pripade proroka dva farba nadrz pouzitie ju napriklad pouzit zaliv socialne siete tridsat bezny jeden potrebne rok mal mala podrad hudba organ pod ist nosic akvarium obdobie aka nadrze pocet doska cely ludia more dom obchodny stat spravy ostrov medzi os dat zo menova ochrana kontrola tu stav krajina zapni nove vody chcem on ine schopny cas prosim dielo obycajny najma hlavne mnozstvo udaje prav index toto dvere okno jazyk vypni neschopnost mesto podvod den bunka obal kryt tieto osobnych velka obchod novy bude mozne cela informacie',
    share: 0.21,
    accents: {
      á: 2.2,
      ý: 0.8,
      č: 1.7,
      í: 2.9,
      ž: 1.7,
      š: 2.7,
      é: 3.5,
      ť: 2.9,
      ú: 2.2,
      ľ: 3,
      ň: 5.5,
      ó: 5.9,
      ô: 6,
      ä: 7,
      ď: 5.2,
      ĺ: 7.5,
      ŕ: 8.8,
    },
  },
  {
    code: null,
    name: null,
    pairs:
      'ex4nJR0fKSwkJC0nJSEkJiEzLRwiLCUxYzsxEC4wKSc9Oyw6LDIrHiUZPjFHGyAfLyxIVDsyKhYtQkgSWE1SF0BIHUw4HFpdHDM6HE5WXSJRIhdNMlgYYGIUFk4pMk03FmJNKzIqIldgYUAsGBhHSjoNU0pKGEhGNUcxG0dfKjU3IT5LZzUyDzM3LSg0PCo6LTkwICUWRjhNGB0gNTNJP0M1HhVOUUgXJ0JLF0VOJlFJElNYHT4lIFNPWD5MEhpJWTkSTjEyHDZJJ0QqHVVgIDEtIkJMYCVSGxBTQDwRWlhUHjxGLDozF1pgKkEkJCtAYDNVFCM2JCkdPCY/ODUqIScWKDpJJxwfMi5RQTs1FBNKRC8PQEpMJ0stPjshGkhYQCo3IEJPWFZEFhNHQTsXU1RMHj4lJ0YyF1NiJykkIDdIYitJFhM/QS0UQjo8GEI1HTQ1HkFRUC4nJTpYZi9OERQuU0ATUFZSFl5JOyk0HSZIQj07I1VgZjVVDxxJLB8aPCZAHUwxPUkrIFBLSSYcKUBXYyw+EzksKSc2NCs6MDAtIB8ZNSxPGB4mKCg0UT8wKBNYRU8VREs+HlNOIkg/FClhFDQuI1VfXj1VPEtMTExMTExMTExMTExMTExMS0xMAEpMTExMEhY5NSgUPzVDG0gzNS8uHUJKMSolJzhJZTgyEB5JKk4ZSU89GkgoMTc7IipJTCUVKDxLbTwsEBZPUVcVTlArGko8O0Y8HFhUITIkJEBBZzREFiYwKikeNzE5IzUsHyAYLy5gHR0fODdFQD0wJA9RRz8QW1FOE1ZEOlQyGFdgLzZHMERfYCpAHBNIODoUT08mEk5AOFArGkNQNCg/ME9OUCM8EBs/Iz8aPkA4FEA/PD46Hhw+QDYeMDxANjw+DB8zJi4iSjU3KjwtIigpHTRaLiAmLjM9Vjo1FhU2NioTU0E/F0oxLDUnIDlaOTopIzg1WyM0',
    words: '',
    share: 0,
    accents: {},
  },
];
