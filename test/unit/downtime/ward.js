import { newCampaign } from '../../fixtures/campaigns'

/** A party in downtime, spoken of by name. */
export class Ward {
  constructor(gm) {
    this.gm = gm
  }

  named = (name) => this.gm.named(name)
  id = (name) => this.named(name).id
  blocks = () => this.gm.records.plan.blocks
  injuries = (name) => this.named(name).state.injuries.map(({ kind, value }) => `${kind} ${value}`)

  care(who, medic, more) {
    return { kind: 'care', who: this.id(who), medic: this.id(medic), day: 1, days: 30, ...more }
  }

  /** On the patient’s first impairment. */
  surgery(who, medic, more) {
    const target = this.named(who).state.effects[0].id
    return { kind: 'surgery', who: this.id(who), medic: this.id(medic), target, day: 1, ...more }
  }

  plan(...put) {
    return this.gm.send('editPlan', { put })
  }

  answerNight(rest) {
    const { key } = this.gm.records.question.asks.find(({ type }) => type === 'night')
    return this.gm.answer({ [key]: rest })
  }

  /** Gives the report. */
  async advance(days, rolls) {
    this.gm.dice.load(rolls)
    await this.gm.send('advanceDays', { days })
    return this.gm.records.feed.at(-1).data
  }
}

export async function wardIn(rules, drafts) {
  const gm = await newCampaign(rules)
  for (const draft of drafts) await gm.add(draft.name, draft)
  return new Ward(gm)
}

export const ward = (...drafts) => wardIn('saga-machine', drafts)
