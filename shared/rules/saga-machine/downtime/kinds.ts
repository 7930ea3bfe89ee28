import { isMechanical } from '../../../engine/bodies'
import type { BlockKind, Need } from '../../../downtime/rules'
import type { Id } from '../../../engine/records'
import type { Effect } from '../conditions/effects'
import { notationOf } from '../dice/notation'
import { chanceToPass } from '../dice/odds'
import { poolFor, type TestSpec } from '../dice/pool'
import type { Saga, SagaCharacter } from '../game'
import {
  CARE,
  operationFor,
  RECOVERY_DAYS,
  SURGERY,
  surgeryFatigue,
  surgeryRisksDying,
  whyNoMedic,
  type Operation,
} from '../healing/healing'
import { health, woundTotal } from '../sheet/scores'
import { INJURY_NAMES } from '../sheet/state'

const oddsOf = (medic: SagaCharacter, spec: TestSpec) => chanceToPass(poolFor(medic, spec), spec.tn)

/** The effects that medicine could end. */
const treatable = ({ sheet, state }: SagaCharacter) => (isMechanical(sheet.body) ? [] : state.effects)

export const effectOf = (patient: SagaCharacter, id: Id | null) => treatable(patient).find((effect) => effect.id === id)

const impairmentTitle = ({ title, side }: Effect) => (side ? `${title} (${side})` : title)

/** A surgeon's day, and what a plan sets aside of it for an operation. */
export const SURGEONS_HOURS = 12
export const HOURS_SET_ASIDE: Record<Operation, number> = { minor: 1, major: 10 }

export const mostPatients = (medic: SagaCharacter) => medic.sheet.stats.int

export const care: BlockKind<Saga> = {
  id: 'care',
  label: 'Care',
  spans: true,
  oneRoll: true,
  testsOnce: true,
  needsRest: true,
  needs({ sheet, state }) {
    const graves = state.injuries.filter(({ kind }) => kind === 'grave')
    if (!graves.length || isMechanical(sheet.body)) return []
    // Twice the days that it would take if every test succeeded, so that a run of failures still leaves enough.
    const days = Math.max(...graves.map(({ value }) => value)) + 2
    const after = graves.filter(({ ongoing }) => ongoing).map(({ id }) => id)
    return [{ target: null, title: graves.length > 1 ? 'Grave Wounds' : 'Grave Wound', days, recovery: 0, after }]
  },
  medic: {
    verb: 'cares for',
    terms: () => notationOf(CARE),
    whyUnable: (medic) => whyNoMedic(medic),
    odds: (medic) => oddsOf(medic, CARE),
    capacity: mostPatients,
  },
}

export const surgery: BlockKind<Saga> = {
  id: 'surgery',
  label: 'Surgery',
  spans: false,
  laysUp: true,
  oneRoll: true,
  needs: (patient) =>
    treatable(patient).flatMap((effect): Need[] => {
      const operation = operationFor(effect)
      if (!operation) return []
      return [{ target: effect.id, title: impairmentTitle(effect), days: 1, recovery: RECOVERY_DAYS[operation] }]
    }),
  medic: {
    verb: 'operates on',
    terms: () => notationOf(SURGERY),
    requires: 'equipment',
    notOnSelf: true,
    whyUnable: (medic) => whyNoMedic(medic),
    odds: (medic) => oddsOf(medic, SURGERY),
    workload(patient, target) {
      const effect = effectOf(patient, target)
      const operation = effect && operationFor(effect)
      return operation ? HOURS_SET_ASIDE[operation] / SURGEONS_HOURS : 0
    },
  },
  risk(patient, target) {
    const effect = effectOf(patient, target)
    const operation = effect && operationFor(effect)
    if (!operation || !surgeryRisksDying(patient, operation)) return null
    const multiple = Math.floor((woundTotal(patient) + surgeryFatigue(patient, operation)) / health(patient))
    return `take ${patient.name} to ${multiple} × Health: Dying`
  },
}

export const regrowth: BlockKind<Saga> = {
  id: 'regrowth',
  label: 'Regrowth',
  spans: true,
  needs: (patient, world) =>
    treatable(patient)
      .filter(({ until }) => until === 'regrowth')
      .map((effect) => ({
        target: effect.id,
        title: impairmentTitle(effect),
        days: Math.max(1, world.campaign.settings.regrowthDays - effect.regrown),
        recovery: 0,
      })),
  medic: {
    verb: 'gives regrowth therapy to',
    terms: () => 'No test',
    requires: 'facility',
    whyUnable: () => null,
    odds: () => null,
  },
}

export const waking: BlockKind<Saga> = {
  id: 'waking',
  label: 'Wakes',
  reminder: 'Time alone does not end this.',
  spans: false,
  needs: ({ state }) =>
    state.unconscious?.until === null ? [{ target: null, title: 'Unconscious', days: 1, recovery: 0 }] : [],
}

export const causeEnds: BlockKind<Saga> = {
  id: 'causeEnds',
  label: 'Cause ends',
  reminder: 'It cannot heal while its cause goes on.',
  spans: false,
  needs: ({ state }) =>
    state.injuries
      .filter(({ ongoing }) => ongoing)
      .map(({ id, kind, subject }) => ({
        target: id,
        title: subject || `Ongoing ${INJURY_NAMES[kind]}`,
        days: 1,
        recovery: 0,
      })),
}
