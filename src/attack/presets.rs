//! Generic targets, and the keywords on offer.

use super::profiles::Side;

/// Each target's groups, with a line break between them, and its name.
pub const TARGETS: [(&str, &str); 8] = [
    ("", "Choose…"),
    ("10x Light infantry T3 Sv5+ W1 [Infantry]", "Light infantry"),
    ("5x Armoured infantry T4 Sv3+ W2 [Infantry]", "Armoured infantry"),
    ("5x Elite infantry T5 Sv2+ W3 Inv4+ [Infantry]", "Elite infantry"),
    ("5x Guard T4 Sv3+ W2 [Infantry]\n1x Leader T4 Sv2+ W5 Inv4+ [Character, Infantry]", "Led unit"),
    ("1x Light vehicle T8 Sv3+ W10 [Vehicle]", "Light vehicle"),
    ("1x Monster T10 Sv3+ W14 Inv5+ [Monster]", "Monster"),
    ("1x Heavy tank T12 Sv2+ W18 [Vehicle]", "Heavy tank"),
];

const ON_WEAPONS: &str = "Lethal Hits,Sustained Hits 1,Sustained Hits D3,Devastating Wounds,Twin-linked,Torrent,Rapid Fire 1,Blast,Cleave 1,Melta 2,Heavy,\
    Lance,Anti-Infantry 4+,Anti-Monster/Vehicle 4+,Precision,Ignores Cover,Indirect Fire,Plunging Fire,Psychic,+1 Hit,-1 Hit,+1 Wound,-1 Wound,\
    Re-roll Hits,Re-roll Hit 1s,Fish for Critical Hits,Critical Hits 5+,Re-roll Wounds,Re-roll Wound 1s,Fish for Critical Wounds,\
    Critical Wounds 5+,Ignores Armour,Decline Lethal Hits";
const ON_GROUPS: &str = "Infantry,Vehicle,Monster,Fly,Character,Feel No Pain 4+,Feel No Pain 5+,Feel No Pain 6+,Stealth,-1 Hit,-1 Wound,-1 Damage,Half Damage";

pub fn keyword_menu(side: Side) -> Vec<(&'static str, &'static str)> {
    let keywords = [ON_WEAPONS, ON_GROUPS][side as usize].split(',').map(|keyword| (keyword, keyword));
    [TARGETS[0]].into_iter().chain(keywords).collect()
}

#[cfg(test)]
mod tests {
    use super::super::profiles::attack;
    use super::*;

    #[test]
    fn every_preset_and_keyword_is_understood() {
        let weapon = Side::Weapons
            .row(&format!("Gun [{}] | 24\" | 1 | 3+ | 4 | 0 | 1", &ON_WEAPONS[..ON_WEAPONS.find(",+1 Hit").unwrap()]));
        let effects = Side::Weapons
            .row(&format!("Gun [{}] | 24\" | 1 | 3+ | 4 | 0 | 1", &ON_WEAPONS[ON_WEAPONS.find("+1 Hit").unwrap()..]));
        let mut groups: Vec<_> =
            TARGETS.iter().flat_map(|(rows, _)| rows.lines()).map(|row| Side::Target.row(row)).collect();
        groups.push(Side::Target.row(&format!("All T4 Sv3+ W1 [{ON_GROUPS}]")));
        let notes = attack(&[weapon, effects], &groups, Default::default()).unwrap().notes();
        assert!(notes.iter().all(|note| !note.contains("not known")), "{notes:?}");
    }
}
