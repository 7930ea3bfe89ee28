rules: these-lucky-stars
cases:
  - name: Asphyxiating takes the last VIT, and the Dying check comes once, at −3
    cast: { Ada: { fort: 1, will: 5 } }
    steps:
      - { do: start, rolls: { initiative: [3, 3] } }
      - { do: condition, who: Ada, add: asphyxiating }
      - { do: next, rolls: { breath: [1, 1] } }
      - { do: next, rolls: { breath: [1, 1] }, see: { Ada: { conditions: [asphyxiating, unconscious], ap: 0 } } }
      - { do: next, wound: major burn, rolls: { breath: [1, 2], dying: [2, 3] }, see: { Ada: { vit: 0, state: alive, conditions: [asphyxiating, dying, unconscious] } } }
      - { do: next, rolls: { breath: [3, 2], dying: [2, 3] }, see: { Ada: { state: dead } } }
      - { do: undo }
      - { do: next, rolls: { breath: [1, 1] }, see: { Ada: { state: dead } } }
      - { do: undo }
      - { do: condition, who: Ada, remove: asphyxiating, see: { Ada: { conditions: [dying, unconscious] } } }

  - name: air does not wake someone whom something else knocked out
    cast: { Ada: { level: 6 } }
    steps:
      - { do: condition, who: Ada, add: unconscious }
      - { do: condition, who: Ada, add: asphyxiating }
      - { do: condition, who: Ada, remove: asphyxiating, see: { Ada: { conditions: [unconscious] } } }

  - name: Bleeding resets DEF, a new one waits a turn, and no die follows the one that kills
    cast: { Ada: { level: 4, armor: 5, will: 4 } }
    steps:
      - { do: start, rolls: { initiative: [3, 3] } }
      - { do: condition, who: Ada, add: bleeding }
      - { do: damage, who: Ada, amount: 4 }
      - { do: next, rolls: { blood: [3] }, see: { Ada: { vit: 1, def: 5, bloodDie: 6 } } }
      - { do: next, wound: major laceration, rolls: { blood: [3], dying: [5, 5, 5, 5] }, see: { Ada: { vit: 0, bloodDie: 4, state: alive } } }
      - { do: next, rolls: { blood: [2] }, see: { Ada: { state: dead } } }

  - name: pressure skips one roll of one Bleeding, and is lost when the fight ends
    cast: { Ada: { level: 8 } }
    steps:
      - { do: start, rolls: { initiative: [3, 3] } }
      - { do: pressure, by: Ada, who: Ada, refused: true }
      - { do: wound, who: Ada, wound: minor puncture }
      - { do: pressure, by: Ada, who: Ada, wound: 1 }
      - { do: pressure, by: Ada, who: Ada, wound: 1, refused: true }
      - { do: end }
      - { do: start, rolls: { initiative: [3, 3] } }
      - { do: next, rolls: { blood: [4] } }

  - name: Confused takes 2 from KNO, INS and CHA but not WILL, and only once
    cast: { Ada: { level: 8, kno: 3, ins: 3, cha: 3, will: 3 } }
    steps:
      - { do: condition, who: Ada, add: confused, rolls: { rounds: [1, 1] } }
      - { do: condition, who: Ada, add: confused, rolls: { rounds: [1, 1] }, see: { Ada: { stress: 2 } } }
      - { do: test, who: Ada, attribute: cha, target: 5, rolls: { test: [2, 2] }, see: { result: { total: 5 } } }
      - { do: test, who: Ada, attribute: will, target: 5, rolls: { test: [2, 2] }, see: { result: { total: 7 } } }
      - { do: start, rolls: { initiative: [3, 3] }, see: { Ada: { ap: 3 } } }
      - { do: next, see: { Ada: { conditions: [confused] } } }
      - { do: next, see: { Ada: { conditions: [], ap: 4, stress: 2 } } }

  - name: Crippled counts AP spent out of turn, and its Stress goes with a rest
    cast: { Ada: { level: 8, agi: -1, ins: 5 }, Bo: {} }
    steps:
      - { do: start, rolls: { initiative: [3, 3, 3, 3] } }
      - { do: condition, who: Ada, add: crippled, see: { Ada: { speed: 5 } } }
      - { do: spend, who: Ada, ap: 2 }
      - { do: next, see: { Ada: { stress: 0 } } }
      - { do: spend, who: Ada, ap: 1, see: { Ada: { stress: 1 } } }
      - { do: end }
      - { do: rest, see: { Ada: { stress: 0, conditions: [crippled] } } }

  - name: Dying stops the clock, and a failed try at stabilising still costs supplies
    cast: { Ada: { kno: 2, kit: 8 }, Bo: { level: 6 } }
    steps:
      - { do: stabilise, medic: Ada, who: Bo, refused: true }
      - { do: condition, who: Bo, add: dying, rolls: { dying: [1, 2] }, see: { Bo: { vit: 0, conditions: [dying, unconscious] } } }
      - { do: rest, refused: true }
      - { do: stabilise, medic: Bo, who: Bo, refused: true }
      - { do: stabilise, medic: Ada, who: Bo, rolls: { supply: [1], medicine: [3, 4] }, see: { Ada: { kit: 6 }, Bo: { vit: 0 } } }
      - { do: stabilise, medic: Ada, who: Bo, rolls: { supply: [4], medicine: [4, 4] }, see: { Ada: { kit: 6 }, Bo: { vit: 1, conditions: [] } } }

  - name: Fatigued lowers DEF at once, outlasts a day on the move, and ends with an hour's rest
    cast: { Ada: { agi: 3, fort: 1 } }
    steps:
      - { do: condition, who: Ada, add: fatigued, see: { Ada: { maxDef: 2, def: 2, speed: 25 } } }
      - { do: condition, who: Ada, remove: fatigued, see: { Ada: { maxDef: 4, def: 2 } } }
      - { do: condition, who: Ada, add: fatigued }
      - { do: days, count: 1, rest: false, see: { Ada: { conditions: [fatigued] } } }
      - { do: rest, see: { Ada: { conditions: [], def: 4 } } }

  - name: Frightened takes 2 from INS until the GM ends it, and its Stress stays
    cast: { Ada: { level: 8, ins: 3 } }
    steps:
      - { do: start, rolls: { initiative: [3, 3] } }
      - { do: condition, who: Ada, add: frightened }
      - { do: end }
      - { do: test, who: Ada, attribute: ins, target: 5, rolls: { test: [2, 2] }, see: { result: { total: 5 } } }
      - { do: condition, who: Ada, remove: frightened, see: { Ada: { conditions: [], stress: 1 } } }

  - name: Immobilized makes AGI and DEX 0, and stops her dressing a wound
    cast: { Ada: { level: 8, agi: 3, dex: 4, fort: 2, kit: 8 } }
    steps:
      - { do: wound, who: Ada, wound: minor contusion }
      - { do: condition, who: Ada, add: immobilized, see: { Ada: { maxDef: 2, def: 2 } } }
      - { do: test, who: Ada, attribute: dex, target: 5, rolls: { test: [2, 2] }, see: { result: { total: 4 } } }
      - { do: dress, medic: Ada, who: Ada, wound: 1, refused: true }

  - name: Pinned leaves her no other physical action
    cast: { Ada: { level: 8 } }
    steps:
      - { do: wound, who: Ada, wound: minor puncture }
      - { do: condition, who: Ada, add: pinned, see: { Ada: { conditions: [bleeding, pinned] } } }
      - { do: pressure, by: Ada, who: Ada, wound: 1, refused: true }

  - name: Restrained stops her only when it holds both legs
    cast: { Ada: { agi: 2 } }
    steps:
      - { do: condition, who: Ada, add: restrained left leg, see: { Ada: { speed: 30 } } }
      - { do: condition, who: Ada, add: restrained right leg, see: { Ada: { speed: 0, conditions: [restrained] } } }
      - { do: condition, who: Ada, remove: restrained, see: { Ada: { speed: 30 } } }

  - name: a second Shaken adds its Stress and keeps the longer time
    cast: { Ada: { level: 8, armor: 5, ins: 5 }, Bo: { level: 8, armor: 5 } }
    steps:
      - { do: start, rolls: { initiative: [3, 3, 3, 3] } }
      - { do: condition, who: Bo, add: shaken, rolls: { rounds: [2] } }
      - { do: condition, who: Bo, add: shaken, rolls: { rounds: [1] }, see: { Bo: { stress: 2, maxDef: 3 } } }
      - { do: condition, who: Ada, add: shaken, rolls: { rounds: [1] } }
      - { do: round }
      - { do: round, see: { Ada: { conditions: [shaken] }, Bo: { conditions: [shaken] } } }
      - { do: round, see: { Ada: { conditions: [] }, Bo: { conditions: [], maxDef: 5, def: 3 } } }

  - name: a timed condition gained outside a fight ends when the clock moves
    cast: { Ada: { level: 8, armor: 5 } }
    steps:
      - { do: condition, who: Ada, add: shaken, rolls: { rounds: [4] } }
      - { do: days, count: 1, rest: false, see: { Ada: { conditions: [], def: 5, stress: 1 } } }

  - name: Sick is checked once a round, and lasts until the retching stops
    cast: { Ada: { level: 8, fort: 1 } }
    steps:
      - { do: start, rolls: { initiative: [3, 3] } }
      - { do: condition, who: Ada, add: sick, rolls: { rounds: [1] } }
      - { do: spend, who: Ada, ap: 1 }
      - { do: spend, who: Ada, ap: 3, rolls: { sick: [4, 5] }, see: { Ada: { stress: 0 } } }
      - { do: next }
      - { do: spend, who: Ada, ap: 2, rolls: { sick: [4, 4], rounds: [3] }, see: { Ada: { stress: 1 } } }
      - { do: next }
      - { do: next, see: { Ada: { conditions: [sick] } } }
      - { do: next, see: { Ada: { conditions: [] } } }

  - name: Stressed bars Luck at the threshold, and costs rolls only above it, the Dying check too
    cast: { Ada: { level: 4, stress: 2 }, Bo: { level: 4, stress: 4 }, Cy: { level: 4, stress: 1 } }
    steps:
      - { do: test, who: Ada, attribute: str, target: 4, luck: true, refused: true }
      - { do: test, who: Ada, attribute: str, target: 4, rolls: { test: [2, 2] }, see: { result: { total: 4 }, Ada: { conditions: [stressed] } } }
      - { do: test, who: Cy, attribute: str, target: 4, luck: true, rolls: { test: [1, 1], luck: [4] }, see: { result: { total: 6 }, Cy: { luck: 2 } } }
      - { do: condition, who: Bo, add: dying, rolls: { dying: [2, 2] }, see: { Bo: { state: dead } } }

  - name: Unconscious zeroes attributes but not VIT or the threshold, and 2 AP wakes her if she has VIT
    cast: { Ada: { ins: 5 }, Bo: { level: 4, agi: 2, fort: 4, will: 4, armor: 2, stress: 3 }, Cy: { vit: 0 } }
    steps:
      - { do: start, rolls: { initiative: [3, 3, 3, 3, 1, 1] } }
      - { do: condition, who: Bo, add: unconscious, see: { Bo: { ap: 0, maxDef: 2, maxVit: 4, conditions: [unconscious] } } }
      - { do: wake, by: Bo, who: Bo, refused: true }
      - { do: wake, by: Ada, who: Cy, refused: true }
      - { do: wake, by: Ada, who: Bo, see: { Ada: { ap: 2 }, Bo: { conditions: [], maxDef: 8, def: 2 } } }

  - name: whoever joins later loses ties, has her AP at once, and acts in that round
    cast: { Ada: {}, Bo: {}, Cy: {}, Di: {} }
    steps:
      - { do: start, who: [Ada, Bo], rolls: { initiative: [4, 4, 3, 3] } }
      - { do: join, who: Cy, rolls: { initiative: [3, 3] }, see: { Cy: { ap: 4 } } }
      - { do: join, who: Di, rolls: { initiative: [5, 5] }, see: { turn: Ada } }
      - { do: next, see: { turn: Di } }
      - { do: next, see: { turn: Bo } }
      - { do: next, see: { turn: Cy, round: 1 } }
      - { do: next, see: { turn: Di, round: 2 } }
