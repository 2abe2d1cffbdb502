folder: Preparation
entries:
  - key: trades
    name: Trades
    icon: toolbox
    text: What somebody does for a living, and what that lets them do for a crew, or to one.
    list:
      Customs clerk:
        text: They can clear a cargo in ten minutes or ten days, with the same form.
        npc: npcs/civilian
        goodAt: [administer, notice]
      Docker:
        text: They know what is in every crate on the quay, and can arrange for one to be dropped.
        npc: npcs/ship-hand
        goodAt: [exert, work]
      Ship's mechanic:
        text: They can get a ship off the ground by morning, or find a reason why she must never fly again.
        npc: npcs/ship-hand
        goodAt: [fix, notice]
      Harbour pilot:
        text: They know every approach to the port, including the one that the radar does not cover.
        npc: npcs/ship-hand
        goodAt: [pilot, notice]
      Traffic controller:
        text: They decide who lifts first, and remember who was rude.
        npc: npcs/civilian
        goodAt: [administer, pilot]
      Freight broker:
        text: They can fill an empty hold by tonight, with something that nobody else would take.
        npc: npcs/civilian
        goodAt: [trade, connect]
      Chandler:
        text: They sell everything that a ship needs, and can tell from the order where she is going.
        npc: npcs/civilian
        goodAt: [trade, fix]
      Bartender:
        text: They will pass a message to anyone in port, and forget it for a little more.
        npc: npcs/civilian
        goodAt: [talk, connect, notice]
      Doctor:
        text: They can take out a bullet, and are supposed to report it.
        npc: npcs/civilian
        goodAt: [heal, know]
      Lawyer:
        text: They can have a crew out of the cells by breakfast, and own a share of the ship by lunch.
        npc: npcs/civilian
        goodAt: [administer, talk, know]
      Bank agent:
        text: They can overlook one missed payment, or have the ship clamped at her next port.
        npc: npcs/civilian
        goodAt: [administer, trade]
      Insurance assessor:
        text: They can tell how a hole was really made, and decide whether it was weather.
        npc: npcs/civilian
        goodAt: [notice, administer]
      Reporter:
        text: They will trade what they know for a better story, and can make a crew famous at the worst moment.
        npc: npcs/civilian
        goodAt: [talk, notice, connect]
      Preacher:
        text: They can offer a bed, a character reference or an angry congregation.
        npc: npcs/civilian
        goodAt: [talk, lead]
      Cook:
        text: They can get anyone into a great house, provided that they will peel things.
        npc: npcs/civilian
        goodAt: [work, connect]
      Farmer:
        text: They have a barn that would hide a small ship, and a bill ready for the flattened crops.
        npc: npcs/civilian
        goodAt: [work, survive]
      Prospector:
        text: They know where something valuable is, and need only a lift and somebody to go in first.
        npc: npcs/frontier-hunter
        goodAt: [survive, notice, work]
      Wilderness guide:
        text: They can take a crew across country unseen, and like to discuss the fee halfway.
        npc: npcs/frontier-hunter
        goodAt: [survive, shoot, sneak]
      Salvager:
        text: They can find any part on some wreck or other, and are hopeful about the crew's ship.
        npc: npcs/ship-hand
        goodAt: [fix, exert, pilot]
      Cab driver:
        text: They can lose a tail or follow one, and remember every address.
        npc: npcs/civilian
        goodAt: [pilot, connect]
      Programmer:
        text: They can make the port's records say that a ship left yesterday.
        npc: npcs/civilian
        goodAt: [program, fix]
      Scholar:
        text: They can say what the strange object is, and will then refuse to give it back.
        npc: npcs/civilian
        goodAt: [know, notice]
      Entertainer:
        text: They can keep a whole room looking the other way for six minutes.
        npc: npcs/civilian
        goodAt: [perform, talk]
      Shop steward:
        text: They can stop every crane in the port by putting on their coat.
        npc: npcs/civilian
        goodAt: [lead, talk, work]
      Undertaker:
        text: They can send a long box anywhere, and nobody ever asks to look inside.
        npc: npcs/civilian
        goodAt: [work, administer]
      Aristocrat:
        text: They can open any door in society, and will need to borrow the cab fare.
        npc: npcs/civilian
        goodAt: [connect, lead]
      Smuggler:
        text: They can get anything past customs, and may use the crew as the distraction.
        npc: npcs/pirate
        goodAt: [pilot, sneak, trade]
      Fence:
        text: They will buy anything at a third of its value, and sell the seller's name separately.
        npc: npcs/gang-member
        goodAt: [trade, connect]
      Forger:
        text: They can supply any licence overnight, better printed than the real one.
        npc: npcs/civilian
        goodAt: [administer, work, notice]
      Pickpocket:
        text: They can borrow a key from any pocket, and charge double to put it back.
        npc: npcs/gang-member
        goodAt: [sneak, notice]
      Loan shark:
        text: They will lend any sum today, and ask after the borrower's family by name.
        npc: npcs/gang-boss
        goodAt: [trade, talk, connect]
      Debt collector:
        text: They can find anyone who owes money, and for a consideration can take a week to do it.
        npc: npcs/gang-enforcer
        goodAt: [punch, talk, exert]
      Port constable:
        text: They can walk a crew through a cordon, or find something wrong with the landing lights.
        npc: npcs/guard
        goodAt: [notice, shoot]
      Detective:
        text: They will forget a small crime in return for help with a large one.
        npc: npcs/guard
        goodAt: [notice, talk, connect]
      Bodyguard:
        text: They decide who gets near their employer, and have heard everything said in the car.
        npc: npcs/veteran
        goodAt: [notice, shoot, punch]
      Bounty hunter:
        text: They will bring in anyone with a price on their head, and check the crew's faces out of habit.
        npc: npcs/veteran
        goodAt: [shoot, sneak, notice]
