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
      Benedek Oyelaran: Is always eating, and holds out the bag even to people he is threatening.
      Calla Wojnar: Gives the odds of everything as a percentage, and will bet 10 credits on it.
      Dmitri Achterberg: Whispers, after forty years in engine rooms, because he cannot tell how loud he is.
      Esperanza Quill: Calls everyone "captain" except the captain.
      Farid Lindqvist: Apologises before bad news, and the longer the apology, the worse it is.
      Gwenllian Osei: Mends whatever is in reach while she talks, including other people's cuffs.
      Hideo Marchbanks: Quotes his mother as a legal authority.
      Ines Faleolo: Grew up weightless, and still lets go of cups in mid-air.
      Jory Nakashima: Agrees warmly with each point, and then says no.
      Kalinda Voskuijlen: Writes down every promise, and has the speaker initial it.
      Lucan Dlamini: Claims to have been to every world that is mentioned, and gets one thing wrong about each.
      Maud Etxeberria: Asks what people had for breakfast, and judges them by it.
      Nikhil Drummond: Will not sit with his back to an airlock, and asks to swap chairs.
      Orsolya Fenn: Laughs only when she is frightened.
      Pascoal Whitlow: Starts a proverb from his home world, and can never remember how it ends.
      Qiu Lan Abernethy: Sets a timer for three minutes at the start of each conversation, and obeys it.
      Rasheeda Kolbeck: Addresses her remarks to an elderly lizard on her shoulder.
      Sunniva Adeyemi: Tells the exact truth, and looks pained when others round up.
      Tobiah Szeto: Counts his points on his fingers, of which he has seven.
      Ulla Karunaratne: Hums hymns while she works, faster when she is lying.
      Vikram Oddie: Announces that he is leaving several times before he goes.
      Wanjiru Pell: Haggles fiercely, and then gives the difference back as a present.
      Xavi Thistlewood: Treats every machine with courtesy, and thanks doors.
      Yevgenia Baptiste: Gives everyone a nickname within a minute, and never learns the real one.
      Zoltan Amankwah: Describes disasters as "not ideal" and small annoyances as catastrophes.
      Anselm Rahimi: Has just given up smoking, and asks to stand near anyone who has not.
      Birdie Castellanos: Is ninety-one, and begins most sentences with that fact.
      Cormac Ilunga: Answers the question before last.
      Delphine Arslanoglu: Looks at people's boots, and tells them where they have been.
      Emeka Strand: Is enormous, and moves as though everything were made of eggs.
      Fenella Dacosta: Finishes other people's sentences, wrongly and with the worst possible meaning.
      Goran Pillay: Shows pictures of his twins at moments of tension.
      Hanne Sotomayor: Keeps ship's time wherever she is, and is yawning or breakfasting at the wrong hour.
      Idris Vantongeren: Speaks through a cheap translator that makes everything sound like a holiday brochure.
      Juniper Malhotra: Says "hypothetically" before each thing that she has already done.
