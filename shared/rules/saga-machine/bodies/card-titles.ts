import { bodyTag, type Body } from '../../../engine/bodies'
import type { Effect } from '../conditions/effects'
import { CARDS, isWoundCard, type WoundCardId } from '../deck/cards'
import type { Injury } from '../sheet/state'

const TITLES: Record<WoundCardId, Record<'beast' | 'machine', string>> = {
  'A♠': { beast: 'Winded', machine: 'Overheated' },
  '2♠': { beast: 'Numb Foreleg', machine: 'Sticking Arm' },
  '3♠': { beast: 'Momentarily Blinded', machine: 'Sensor Glare' },
  '4♠': { beast: 'Bowled Over', machine: 'Toppled' },
  '5♠': { beast: 'Torn Hide', machine: 'Leaking Seam' },
  '6♠': { beast: 'Concussive Blow', machine: 'Rattled Circuits' },
  '7♠': { beast: 'Run Ragged', machine: 'Power Drain' },
  '8♠': { beast: 'Broken Rib', machine: 'Cracked Frame' },
  '9♠': { beast: 'Split Snout', machine: 'Blown Speaker' },
  '10♠': { beast: 'Belly Torn Open', machine: 'Spilled Cabling' },
  'J♠': { beast: 'Lost Foreleg', machine: 'Arm Torn Off' },
  'Q♠': { beast: 'Lost Hind Leg', machine: 'Leg Torn Off' },
  'K♠': { beast: 'Pierced Brain', machine: 'Fried Processor' },
  'A♥': { beast: 'Limping', machine: 'Weak Piston' },
  '2♥': { beast: 'Yelp of Pain', machine: 'Short Circuit' },
  '3♥': { beast: 'Distraction', machine: 'Input Lag' },
  '4♥': { beast: 'Dazing Strike', machine: 'Jarred Sensors' },
  '5♥': { beast: 'Sprawling', machine: 'Keeled Over' },
  '6♥': { beast: 'Stunned', machine: 'Frozen Up' },
  '7♥': { beast: 'Torn Pads', machine: 'Shredded Tread' },
  '8♥': { beast: 'Wrenched Back', machine: 'Stripped Gears' },
  '9♥': { beast: 'Split Skull', machine: 'Cracked Board' },
  '10♥': { beast: 'Broken Paw', machine: 'Buckled Foot' },
  'J♥': { beast: 'Blind Terror', machine: 'Cascading Errors' },
  'Q♥': { beast: 'Concussion', machine: 'Forced Restart' },
  'K♥': { beast: 'Mortal Wound', machine: 'Core Breach' },
  'A♦': { beast: 'Faltering', machine: 'Pressure Drop' },
  '2♦': { beast: 'Addled', machine: 'Logic Fault' },
  '3♦': { beast: 'Bloody Muzzle', machine: 'Scarred Faceplate' },
  '4♦': { beast: 'Shock', machine: 'Power Surge' },
  '5♦': { beast: 'Spooked', machine: 'False Alarm' },
  '6♦': { beast: 'Brush With Death', machine: 'Ruptured Cell' },
  '7♦': { beast: 'Secondary Wound', machine: 'Shrapnel Inside' },
  '8♦': { beast: 'Torn Ear', machine: 'Snapped Antenna' },
  '9♦': { beast: 'Cowed', machine: 'Corrupted Orders' },
  '10♦': { beast: 'Broken Claws', machine: 'Bent Pincers' },
  'J♦': { beast: 'Torn Throat', machine: 'Burst Line' },
  'Q♦': { beast: 'Crushed Paw', machine: 'Crushed Gripper' },
  'K♦': { beast: 'Broken Back', machine: 'Sheared Drive Shaft' },
  'A♣': { beast: 'Spasm', machine: 'Servo Jitter' },
  '2♣': { beast: 'Sluggish', machine: 'Slow Signals' },
  '3♣': { beast: 'Seeing Stars', machine: 'Sensor Static' },
  '4♣': { beast: 'Hackles Down', machine: 'Safeguards Down' },
  '5♣': { beast: 'Lost Its Grip', machine: 'Grip Released' },
  '6♣': { beast: 'Wild Thrashing', machine: 'Misfire' },
  '7♣': { beast: 'Balked', machine: 'Stalled' },
  '8♣': { beast: 'Cornered', machine: 'Overloaded' },
  '9♣': { beast: 'Debilitated', machine: 'Brownout' },
  '10♣': { beast: 'Opened Vein', machine: 'Coolant Leak' },
  'J♣': { beast: 'Gouged Eye', machine: 'Shattered Lens' },
  'Q♣': { beast: 'Snapped Foreleg', machine: 'Snapped Actuator' },
  'K♣': { beast: 'Shattered Haunch', machine: 'Wrecked Leg' },
}

/** A vehicle flips no card, and calls one that it has been given what a machine would. */
export const cardTitle = (card: WoundCardId, body: Body = 'person') =>
  body === 'person' ? CARDS[card].title : TITLES[card][body === 'beast' ? body : 'machine']

/** What a card is called on any body. */
export const cardTitles = (card: WoundCardId) => [CARDS[card].title, ...Object.values(TITLES[card])]

/** A name that the GM gave stays. */
const retitled = (card: string | null, title: string, from: Body | undefined, to: Body) =>
  isWoundCard(card) && title === cardTitle(card, from) ? cardTitle(card, to) : title

/** The same effect, on this body. */
export const effectOn = (body: Body, effect: Effect): Effect =>
  effect.body === bodyTag(body)
    ? effect
    : { ...effect, body: bodyTag(body), title: retitled(effect.card, effect.title, effect.body, body) }

/** The same injury on this body. It was named for the body that its bearer `had`, or by a person's card. */
export const injuryOn = (body: Body, had: Body, injury: Injury): Injury => ({
  ...injury,
  subject: retitled(injury.card, retitled(injury.card, injury.subject, had, body), 'person', body),
})
