rules: these-lucky-stars
cases:
  - name: a burn holds its Stress through a rest, until it is dressed
    cast: { Ada: { level: 8, kit: 8 } }
    steps:
      - { do: wound, who: Ada, wound: major burn, see: { Ada: { stress: 1, conditions: [] } } }
      - { do: rest, see: { Ada: { stress: 1 } } }
      - { do: dress, medic: Ada, who: Ada, wound: 1, rolls: { supply: [4], medicine: [5, 6, 1], heal: [1] }, see: { Ada: { stress: 0 } } }
      - { do: start, rolls: { initiative: [3, 3] } }
      - { do: spend, who: Ada, ap: 3, see: { Ada: { stress: 1, wounds: [major burn] } } }

  - name: only a major contusion cripples, and dressing does not end that
    cast: { Ada: { level: 8, kno: 4, kit: 8 } }
    steps:
      - { do: wound, who: Ada, wound: minor contusion, see: { Ada: { conditions: [], speed: 20 } } }
      - { do: wound, who: Ada, wound: major contusion, see: { Ada: { conditions: [crippled], speed: 10 } } }
      - { do: dress, medic: Ada, who: Ada, wound: 2, rolls: { supply: [8], medicine: [4, 4], heal: [1] } }
      - { do: days, count: 1, see: { Ada: { wounds: [minor contusion, major contusion dressed] } } }
      - { do: days, count: 1, see: { Ada: { wounds: [minor contusion, minor contusion dressed], conditions: [crippled] } } }
      - { do: days, count: 30, see: { Ada: { wounds: [minor contusion], conditions: [] } } }

  - name: a dislocated arm is Restrained until it is set, against 4
    cast: { Ada: { kno: 4, ins: 5, kit: 12 }, Bo: { level: 8 } }
    steps:
      - { do: start, rolls: { initiative: [3, 3, 3, 3] } }
      - { do: wound, who: Bo, wound: minor dislocation arm, see: { Bo: { conditions: [restrained] } } }
      - { do: dress, medic: Ada, who: Bo, wound: 1, ap: 4, rolls: { supply: [9], medicine: [2, 2], setting: [2, 2], heal: [2] }, see: { Bo: { conditions: [] } } }
      - { do: undo }
      - { do: dress, medic: Ada, who: Bo, wound: 1, ap: 4, rolls: { supply: [9], medicine: [2, 2], setting: [1, 2], rounds: [2], heal: [2] }, see: { Bo: { conditions: [unconscious], ap: 0 } } }

  - name: outside a fight, failing the patient's check is only narrated
    cast: { Ada: { kno: 4, kit: 12 }, Bo: { level: 8 } }
    steps:
      - { do: wound, who: Bo, wound: minor dislocation leg, see: { Bo: { conditions: [crippled] } } }
      - { do: dress, medic: Ada, who: Bo, wound: 1, rolls: { supply: [9], medicine: [2, 2], setting: [1, 1], heal: [2] }, see: { Bo: { conditions: [crippled], wounds: [minor dislocation dressed] } } }

  - name: someone Unconscious makes no check when her fracture is set
    cast: { Ada: { kno: 4, kit: 12 }, Bo: { level: 8, vit: 0 } }
    steps:
      - { do: wound, who: Bo, wound: minor fracture, rolls: { rounds: [4] }, see: { Bo: { stress: 2 } } }
      - { do: dress, medic: Ada, who: Bo, wound: 1, rolls: { supply: [9], medicine: [2, 2], heal: [1] }, see: { Bo: { stress: 2 } } }
      - { do: days, count: 1, rest: false, see: { Bo: { stress: 1, vit: 0, wounds: [], conditions: [unconscious] } } }

  - name: a failed check ends the dressing of a laceration, and takes no more AP
    cast: { Ada: { level: 8, kno: 1, kit: 4, medicTraining: true } }
    steps:
      - { do: start, rolls: { initiative: [3, 3] } }
      - { do: wound, who: Ada, wound: minor laceration }
      - { do: dress, medic: Ada, who: Ada, wound: 1, ap: 4, rolls: { supply: [3], medicine: [2, 2] }, see: { result: { total: 7, outcome: failure }, Ada: { ap: 2, kit: 0, conditions: [bleeding] } } }
      - { do: dress, medic: Ada, who: Ada, wound: 1, ap: 2, refused: true }

  - name: a kit that empties as a dressing starts still sees it through
    cast: { Ada: { level: 8, kno: 4, kit: 4 } }
    steps:
      - { do: start, rolls: { initiative: [3, 3] } }
      - { do: wound, who: Ada, wound: minor puncture }
      - { do: dress, medic: Ada, who: Ada, wound: 1, ap: 1, rolls: { supply: [1] }, see: { Ada: { kit: 0 } } }
      - { do: next, rolls: { blood: [2] }, see: { Ada: { bloodDie: 6 } } }
      - { do: dress, medic: Ada, who: Ada, wound: 1, ap: 4, rolls: { medicine: [2, 2], heal: [3] }, see: { Ada: { ap: 1, wounds: [minor puncture dressed] } } }
      - { do: dress, medic: Ada, who: Ada, wound: 1, ap: 1, refused: true }
      - { do: wound, who: Ada, wound: minor puncture, see: { Ada: { bloodDie: 8 } } }

  - name: a sprained arm is free once it is dressed, and a leg only when it heals
    cast: { Ada: { level: 8, kno: 4, kit: 12 } }
    steps:
      - { do: wound, who: Ada, wound: minor sprain arm }
      - { do: wound, who: Ada, wound: minor sprain leg, see: { Ada: { conditions: [crippled, restrained] } } }
      - { do: dress, medic: Ada, who: Ada, wound: 1, rolls: { supply: [9], medicine: [2, 2], heal: [4] } }
      - { do: dress, medic: Ada, who: Ada, wound: 2, rolls: { supply: [9], medicine: [2, 2], heal: [1] }, see: { Ada: { conditions: [crippled] } } }
      - { do: days, count: 1, see: { Ada: { conditions: [], wounds: [minor sprain dressed] } } }

  - name: a medic's own wound reopens on her third point of dressing
    cast: { Ada: { level: 8, kno: 6, ins: 5, kit: 12 }, Bo: { level: 8 } }
    steps:
      - { do: wound, who: Ada, wound: major laceration }
      - { do: dress, medic: Ada, who: Ada, wound: 1, rolls: { supply: [9], medicine: [3, 3], heal: [1] } }
      - { do: wound, who: Bo, wound: minor burn }
      - { do: start, rolls: { initiative: [3, 3, 3, 3] } }
      - { do: dress, medic: Ada, who: Bo, wound: 1, ap: 2, rolls: { supply: [9], medicine: [1, 1] }, see: { Ada: { conditions: [] } } }
      - { do: dress, medic: Ada, who: Bo, wound: 1, ap: 1, see: { Ada: { conditions: [bleeding] } } }
      - { do: end }
      - { do: dress, medic: Ada, who: Bo, wound: 1, rolls: { supply: [9], medicine: [1, 1], heal: [1] } }

  - name: past its halfway day a major wound no longer reopens
    cast: { Ada: { level: 8, kno: 6, kit: 12 } }
    steps:
      - { do: wound, who: Ada, wound: major puncture }
      - { do: dress, medic: Ada, who: Ada, wound: 1, rolls: { supply: [9], medicine: [3, 3], heal: [1] } }
      - { do: days, count: 2 }
      - { do: start, rolls: { initiative: [3, 3] } }
      - { do: spend, who: Ada, ap: 4, see: { Ada: { wounds: [minor puncture dressed], conditions: [] } } }

  - name: one VIT is no wound, and the last stops the damage
    cast: { Ada: { level: 6, armor: 3, will: 4 } }
    steps:
      - { do: damage, who: Ada, amount: 5, see: { Ada: { vit: 2, def: 1, wounds: [] } } }
      - { do: damage, who: Ada, amount: 99, wound: major contusion, rolls: { dying: [2, 1] }, see: { Ada: { vit: 0, def: 3, state: alive, wounds: [major contusion] } } }

  - name: someone knocked out becomes Dying with no new wound, once her DEF is through
    cast: { Ada: { armor: 3, will: 5 } }
    steps:
      - { do: damage, who: Ada, amount: 3, nonLethal: true, wound: minor sprain arm, see: { Ada: { wounds: [minor sprain] } } }
      - { do: damage, who: Ada, amount: 2, see: { Ada: { def: 1, conditions: [restrained, unconscious] } } }
      - { do: damage, who: Ada, amount: 1, nonLethal: true, rolls: { dying: [1, 2] }, see: { Ada: { wounds: [minor sprain], conditions: [dying, restrained, unconscious] } } }

  - name: damage that resistance cancels does not kill the Dying
    cast: { Ada: { will: 5, partial: [cold] } }
    steps:
      - { do: condition, who: Ada, add: dying, rolls: { dying: [3, 3] } }
      - { do: damage, who: Ada, amount: 1, type: cold, see: { Ada: { state: alive } } }
      - { do: damage, who: Ada, amount: 2, type: cold, see: { Ada: { state: dead } } }

  - name: an enemy takes the likeliest wound unasked, and a minion none
    cast: { Thug: { enemy: true, level: 10 }, Mook: { minion: true, level: 6 } }
    steps:
      - { do: start, rolls: { initiative: [4, 4, 3, 3] } }
      - { do: damage, who: Thug, amount: 2, type: shock, rolls: { rounds: [1] }, see: { Thug: { wounds: [minor burn], conditions: [shaken] } } }
      - { do: damage, who: Thug, amount: 2, type: toxin, rolls: { rounds: [2] }, see: { Thug: { wounds: [minor burn], conditions: [shaken, sick] } } }
      - { do: damage, who: Mook, amount: 2, see: { Mook: { vit: 1, wounds: [] } } }
      - { do: damage, who: Mook, amount: 2, see: { Mook: { vit: 0, wounds: [], conditions: [unconscious] } } }
      - { do: next, see: { turn: Thug, round: 2 } }
      - { do: damage, who: Thug, amount: 1, rolls: { dying: [5, 5] }, see: { Thug: { wounds: [minor burn, major puncture] } } }
