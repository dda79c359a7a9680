# What divine healing and the best poultice cure (pp. 39, 48), and the conditions of each kind.
# Any other injury that a doctor or magic would mend counts as a broken limb.
broken-limb: {name: A broken limb, dice: 2, conditions: [broken-arm, broken-leg]}
poison: {name: Poison, dice: 2, conditions: [envenomed, cramping, roach-bitten, roach-sick]}
organ-damage:
  name: Organ damage
  dice: 3
  conditions: [addled, belly-wound, collapsed-lung, cracked-spine, crushed-lungs, crushed-windpipe, dead-legs, gutted, heart-shot, internal-bleeding, last-breaths, nerve-damage, paralysed, sterile, suffocating]
disease: {name: Disease, dice: 3, conditions: [flux, infected, infested, infested, wasting]}
blindness: {name: Blindness or deafness, dice: 3, conditions: [blinded, deafened, gouged-eye, one-eyed, ruined-eyes, shot-out-eye]}
lost-limb:
  name: A lost limb
  dice: 4
  conditions: [lost-arm, lost-ear, lost-fingers, lost-foot, lost-hand, lost-jaw, lost-leg, lost-off-fingers, peg-leg]
