folder: Preparation
entries:
  - key: people-names
    name: Names of people
    icon: id-card
    text: >-
      A name for whoever the crew have just spoken to, and one trait to play. For what they want, draw from
      @Link[tables/motives].
    list:
      Adaeze Thorncroft: Repeats the last three words of any offer, slowly, and waits for it to improve.
      Benedek Oyelaran: Is always eating, and holds out the bag even in the middle of a threat.
      Calla Wojnar: Gives the odds of everything as a percentage, and will bet 10 credits on it.
      Dmitri Achterberg: Whispers everything, having once been told off for shouting.
      Esperanza Quill: Calls everyone "captain" except the captain.
      Farid Lindqvist: Apologises before bad news, and the longer the apology, the worse it is.
      Gwenllian Osei: Mends whatever is in reach while talking, including other people's cuffs.
      Hideo Marchbanks: Quotes Mother as a legal authority.
      Ines Faleolo: Grew up weightless, and still lets go of cups in mid-air.
      Jory Nakashima: Agrees warmly with each point, and then says no.
      Kalinda Voskuijlen: Writes down every promise, and has the speaker initial it.
      Lucan Dlamini: Claims to have been to every world that is mentioned, and gets one thing wrong about each.
      Maud Etxeberria: Asks what people had for breakfast, and judges them by it.
      Nikhil Drummond: Will only sit facing the door, and asks to swap chairs.
      Orsolya Fenn: Laughs only when frightened.
      Pascoal Whitlow: Starts a proverb from home, and can never remember how it ends.
      Qiu Lan Abernethy: Sets a timer for three minutes at the start of each conversation, and obeys it.
      Rasheeda Kolbeck: Wears an elderly lizard on one shoulder, and addresses all remarks to it.
      Sunniva Adeyemi: Tells the exact truth, and looks pained when others round up.
      Tobiah Szeto: Counts off points on seven fingers, there being no others.
      Ulla Karunaratne: Hums hymns between sentences, faster after a lie.
      Vikram Oddie: Says goodbye several times before going.
      Wanjiru Pell: Haggles fiercely, and then gives the difference back as a present.
      Xavi Thistlewood: Treats every machine with courtesy, and thanks doors.
      Yevgenia Baptiste: Gives everyone a nickname within a minute, and never learns the real one.
      Zoltan Amankwah: Describes disasters as "not ideal" and small annoyances as catastrophes.
      Anselm Rahimi: Has just given up smoking, and asks to stand near anyone who has not.
      Birdie Castellanos: Claims to be ninety-one, and begins most sentences with that fact.
      Cormac Ilunga: Answers the question before last.
      Delphine Arslanoglu: Looks at people's boots, and tells them where they have been.
      Emeka Strand: Is enormous, and moves as though everything were made of eggs.
      Fenella Dacosta: Finishes other people's sentences, wrongly and with the worst possible meaning.
      Goran Pillay: Shows pictures of the twins at moments of tension.
      Hanne Sotomayor: Keeps another world's time, and is always yawning or breakfasting at the wrong hour.
      Idris Vantongeren: Speaks through a cheap translator that makes everything sound like a holiday brochure.
      Juniper Malhotra: Says "hypothetically" before each thing that is already done.
  - key: given-names
    name: Given names
    icon: price-tag
    text: A first name for anyone, to go with one from @Link[tables/family-names].
    names:
      [
        Abeni,
        Aiko,
        Alasdair,
        Amara,
        Anahera,
        Anouk,
        Arash,
        Astrid,
        Ayodele,
        Bashir,
        Beatriz,
        Bogdan,
        Bronagh,
        Caetano,
        Chidi,
        Chiyo,
        Dagny,
        Dariela,
        Desta,
        Dilnoza,
        Eamon,
        Efua,
        Eleni,
        Elif,
        Enzo,
        Eszter,
        Faisal,
        Femi,
        Florin,
        Freya,
        Gaspard,
        Giulia,
        Gulshan,
        Hamid,
        Haruto,
        Hester,
        Hinemoa,
        Ignacio,
        Imani,
        Ingrid,
        Ioan,
        Isaura,
        Itzel,
        Jacinta,
        Jamal,
        Jiho,
        Joaquim,
        Kaveh,
        Keoni,
        Kirra,
        Kofi,
        Ksenia,
        Lakshmi,
        Leilani,
        Lerato,
        Linh,
        Lorcan,
        Magnus,
        Malak,
        Marisol,
        Mehmet,
        Meiling,
        Mirela,
        Nadia,
        Naveen,
        Nkechi,
        Noor,
        Nuno,
        Odile,
        Olamide,
        Oskar,
        Paloma,
        Parveen,
        Petra,
        Priya,
        Quentin,
        Radek,
        Rangi,
        Renzo,
        Rosalind,
        Sakura,
        Samira,
        Sefa,
        Seong,
        Shirin,
        Sipho,
        Soraya,
        Tamar,
        Tenzin,
        Thandiwe,
        Tomasz,
        Tuan,
        Umberto,
        Valentin,
        Wei,
        Winifred,
        Ximena,
        Yusuf,
        Zainab,
        Zofia,
      ]
  - key: family-names
    name: Family names
    icon: family-tree
    text: A last name for anyone, to go with one from @Link[tables/given-names].
    names:
      [
        Abara,
        Acheampong,
        Aguilar,
        Akhtar,
        Andersson,
        Antonescu,
        Aydin,
        Bakshi,
        Balogun,
        Banerjee,
        Barzani,
        Bellweather,
        Bergstrom,
        Bianchi,
        Blackett,
        Boateng,
        Cardoso,
        Chaudhry,
        Chikwanha,
        Choi,
        Costigan,
        Cruickshank,
        Dang,
        Delacroix,
        Demir,
        Diallo,
        Dragomir,
        Dunmore,
        Eriksen,
        Escobedo,
        Farouk,
        Ferreira,
        Fitzwilliam,
        Fujimoto,
        Galanis,
        Gebremariam,
        Goldfarb,
        Gunawardena,
        Haddad,
        Halloran,
        Hashemi,
        Horvath,
        Huang,
        Ibarra,
        Ishikawa,
        Iyer,
        Jankowski,
        Jaramillo,
        Kahananui,
        Kamau,
        Karimov,
        Katz,
        Khumalo,
        Kovalenko,
        Kurniawan,
        Laaksonen,
        Lefebvre,
        Lim,
        Llewellyn,
        Macaraeg,
        Mamani,
        Mbeki,
        Mendoza,
        Moriyama,
        Mwangi,
        Nadkarni,
        Naidoo,
        Ngata,
        Nguyen,
        Novak,
        Obuya,
        Okonkwo,
        Olafsson,
        Ortega,
        Papadakis,
        Pemberton,
        Petrosyan,
        Quispe,
        Rahman,
        Rasmussen,
        Rinaldi,
        Sandoval,
        Sesay,
        Shevchenko,
        Sithebe,
        Suleiman,
        Takahashi,
        Tavita,
        Tremblay,
        Tsering,
        Underhill,
        Uzun,
        Valdivia,
        Vasquez,
        Wainwright,
        Wongsakul,
        Xu,
        Yamada,
        Zhao,
        Zielinski,
      ]
