folder: Preparation
entries:
  - key: pocket-loot
    name: Pocket loot
    icon: swap-bag
    text: >-
      What turns up when the crew search a pocket, a locker or a body.
    list:
      Half a banknote: It is a 1,000-credit note, cut in a zigzag. A bar and a time tonight are pencilled on it.
      Pawn ticket: For 85 credits, by tomorrow, it redeems "one arm, left, with contents".
      Packed lunch: >-
        Under the sandwich are 12 credits and a note: "Last shift! We are so proud of you."
      A picture of the crew: It was taken yesterday, from above. One face is ringed, and another is ticked.
      Loaded dice: They give DM +2 on a throw to gamble. On a double, somebody asks to see them.
      Docker's pass: It opens every cargo gate in the port until the end of the week. The photograph is mostly beard.
      Gold tooth: It is worth 60 credits. [[/throw Notice 8+]] shows that it unscrews, and holds a locker number.
      Two wedding rings: They are worth 150 credits each, and are engraved from different people, with the same date.
      Stolen medicine: >-
        Two @Link[gear/healing-stim]{healing stims} are labelled for a children's ward. The ward's night code is on the
        wrapper.
      Bribe book: >-
        It lists nine officials and their prices, from 20 credits to 4,000. Beside the tenth name it says "DO NOT TRY".
      Warm egg: >-
        It is wrapped in a sock, and will hatch in 1d6 days. A dealer would give 400 credits for the young
        @Link[npcs/winged-hunter]{winged hunter}, which will love whoever it sees first.
      Valet token: >-
        It fetches a @Link[vehicles/grav-car]{grav car} from the best hotel in town. There are 240 credits to pay, and
        someone in the boot.
      Letter of resignation: >-
        It is unsent and much folded. In three pages it lists everything that is wrong with the employer's security.
      Named bullet: >-
        One round is engraved with the name of the port's governor, misspelt. The engraver's receipt, for 15 credits,
        gives the customer's address.
      Betting slip: It puts 50 credits at 40 to 1 on a race that will be run tomorrow. It is already stamped "winner".
      Police badge: The badge is real, and gives DM +1 to bluff a civilian. Its owner has been missing for six days.
      Child's drawing: >-
        It shows "where Daddy works" in crayon. The guards, the dog and the secret door are all in the right places.
      Ringing communicator: >-
        The @Link[gear/communicator]{communicator} goes off as it is found. A tired voice asks, "Is it done?"
      Seed packet: >-
        It holds twelve seeds of a tomato thought to be extinct. A botanist would pay 100 credits each, and the firm
        that sells the only other tomato would pay more.
      Antidote: >-
        The phial is marked "one each day, without fail", and has three doses left. The chemist's label gives a room
        number.
      Sobriety token: >-
        It marks five years, and has a number to call at any hour. The woman who answers will come anywhere, and asks no
        questions.
      Opera tickets: >-
        Two seats for tonight are worth 180 credits. They are directly behind the person whom the crew most need to
        meet.
      Ceramic blade: >-
        A @Link[weapons/ceramic-knife]{ceramic knife} is hidden in a hairbrush. With it is a prison visiting order for
        three o'clock.
      Deed to a moon: >-
        It looks like a novelty, and cost 10 credits. [[/throw Administer 8+]] shows that it is valid, and that a mining
        firm owes eight years' rent.
      Wet money: A roll of 620 credits is soaked in blue dye. The dye stays on skin for a week.
      Key in wax: >-
        A tin holds the impression of a key, and a tag marked "armoury". Cutting a copy takes an hour and
        [[/throw Fix 6+]].
      Phrase book: >-
        Three phrases are underlined: "I am a doctor", "Leave us alone, please" and "It was his heart." A hospital's
        visiting hours mark the page.
      The other earring: >-
        It is an emerald worth 700 credits. The magistrate has been wearing its partner alone, and watching people's
        faces.
      Grenade pin: >-
        There is only the pin. Everyone has one round to think about it, and then a
        @Link[weapons/smoke-grenade]{smoke grenade} goes off in the other pocket.
      Loyalty card: Nine of its ten boxes are stamped, by a back-street surgeon. The next operation is free.
      Scrap of chart: >-
        It marks a fuel cache in an empty hex, with "3 loads" crossed out and "2" written in. The ink is fresh.
      Medal: >-
        It is a high award for valour, worth 30 credits. Any veteran of that war will do its bearer one favour, and then
        ask how it was won.
      Remote control: >-
        It has one button, and a lamp that brightens towards the docks. It opens a lock-up with a
        @Link[vehicles/hovercycle]{hovercycle} inside.
      Spare face: A rolled-up mask of living skin will last two more days. It is the face of the crew's last employer.
      Shopping list: >-
        It reads "milk, rope, lime, spade, birthday card". All but the card are crossed off, and the address for it is
        on the back.
      An IOU: >-
        It is for 2,000 credits, payable to the bearer, and signed by one of the crew. Ask that player what it was for.
