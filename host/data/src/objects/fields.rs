//! Which column each of the Object Editor's fields is.

use std::collections::HashMap;

use ability_api::Rawcode;

use super::Change;
use crate::game::slk::{Cell, SlkSheet};
use crate::rows::{Column, Kind};
use crate::{Error, GameData};

// The columns that Hotcast reads, each with the ids of its fields, for game data with no metadata table.
// A unit's missile columns list the first weapon's field and then the second's.

const ABILITY: &str = "
    Area=aare Areaeffectart=aaea Art=aart BuffID=abuf Cast=acas,Rpb6,Npa6 CasterArt=acat Casterattach=acap
    checkDep=achd Cool=acdn Cost=amcs Dur=adur EfctID=aeff EffectArt=aeat Effectsound=aefs
    Effectsoundlooped=aefl HeroDur=ahdu Hotkey=ahky levels=alev levelSkip=alsk LightningEffect=alig
    Missilearc=amac Missileart=amat MissileHoming=amho Missilespeed=amsp Name=anam Order=aord
    Orderoff=aorf Orderon=aoro reqLevel=arlv Requires=areq Rng=aran SpecialArt=asat
    Specialattach=aspt TargetArt=atat Targetattach=ata0 Targetattach1=ata1 Targetattach2=ata2
    Targetattach3=ata3 Targetattach4=ata4 Targetattach5=ata5 Targetattachcount=atac targs=atar
    UnitID=Hwe1,Emeu,Uin4,Osf1,Efnu,Aplu,Btl1,Cha1,ent1,Gydu,Loa1,Raiu,Stau,Iobu
    UnitID=Ibl1,Ndc2,Nsl1,Chl1,Ulsu,Nbau,Ntou,Esvu,coau,exhu,hwdu,imou,ipmu,Iglu
    UnitID=Ndou,Nsyu,Nfyu,Nvcu Unorder=aoru";

const BUFF: &str = "
    Bufftip=ftip EditorName=fnam EffectArt=feat Effectattach=feft Effectsound=fefs
    Effectsoundlooped=fefl LightningEffect=flig Missileart=fmat SpecialArt=fsat Specialattach=fspt
    TargetArt=ftat Targetattach=fta0 Targetattach1=fta1 Targetattach2=fta2 Targetattach3=fta3
    Targetattach4=fta4 Targetattach5=fta5 Targetattachcount=ftac";

const UNIT: &str = "
    abilList=uabi acquire=uacq AGI=uagi AGIplus=uagp animProps=uani atkType1=ua1t atkType2=ua2t
    auto=udaa blue=uclb bountydice=ubdi bountyplus=ubba bountysides=ubsi buffType=uabt canSleep=usle
    cargoSize=ucar castbsw=ucbs castpt=ucpt collision=ucol cool1=ua1c cool2=ua2c damageLoss1=udl1
    damageLoss2=udl2 death=udtm deathType=udea def=udef defType=udty dice1=ua1d dice2=ua2d
    dmgplus1=ua1b dmgplus2=ua2b dmgpt1=udp1 dmgpt2=udp2 Farea1=ua1f Farea2=ua2f file=umdl fmade=ufma
    fused=ufoo goldcost=ugol green=uclg Harea1=ua1h Harea2=ua2h heroAbilList=uhab Hfact1=uhd1
    Hfact2=uhd2 HP=uhpm INT=uint INTplus=uinp isbldg=ubdg level=ulev lumberbountydice=ulbd
    lumberbountyplus=ulba lumberbountysides=ulbs lumbercost=ulum mana0=umpi manaN=umpm minRange=uamn
    Missilearc=uma1,uma2 Missileart=ua1m,ua2m MissileHoming=umh1,umh2 Missilespeed=ua1z,ua2z
    modelScale=usca moveHeight=umvh movetp=umvt Name=unam nsight=usin pathTex=upat Primary=upra
    Qarea1=ua1q Qarea2=ua2q Qfact1=uqd1 Qfact2=uqd2 race=urac rangeN1=ua1r rangeN2=ua2r red=uclr
    regenHP=uhpr regenMana=umpr regenType=uhrt RngBuff1=urb1 RngBuff2=urb2 sides1=ua1s sides2=ua2s
    sight=usid spd=umvs Specialart=uspa spillDist1=usd1 spillDist2=usd2 spillRadius1=usr1
    spillRadius2=usr2 splashTargs1=ua1p splashTargs2=ua2p STR=ustr STRplus=ustp targCount1=utc1
    targCount2=utc2 Targetart=utaa targs1=ua1g targs2=ua2g targType=utar turnRate=umvr type=utyp
    weapsOn=uaen weapTp1=ua1w weapTp2=ua2w
    campaign=ucam DependencyOr=udep hostilePal=uhos nbrandom=unbr special=uspe tilesets=util Upgrade=uupt";

const ITEM: &str = "
    abilList=iabi Art=iico class=icla cooldownID=icid drop=idrp droppable=idro file=ifil ignoreCD=iicd
    Level=ilev Name=unam perishable=iper pickRandom=iprn powerup=ipow usable=iusa uses=iuse";

const DESTRUCTABLE: &str = "
    colorB=bvcb colorG=bvcg colorR=bvcr file=bfil HP=bhps Name=bnam numVar=bvar pathTex=bptx
    radius=brad targType=btar texFile=btxf walkable=bwal";

/// Where a change goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Target {
    pub(crate) column: Column,
    /// For a cell that lists a value for each weapon, which one it sets, from 0.
    pub(crate) weapon: Option<usize>,
}

/// The fields of one kind of object.
pub(crate) struct Fields(HashMap<Rawcode, Target>);

impl Fields {
    /// Those that are built in, and over them those of the topmost metadata table.
    pub(crate) fn new(kind: Kind, layers: &[&GameData]) -> Result<Self, Error> {
        let mut fields = Self::built_in(kind);
        let Some(file) = layers.iter().rev().find_map(|data| data.metadata(kind)) else {
            return Ok(fields);
        };
        let sheet = SlkSheet::parse(file)?;
        let is_header =
            |row: &&[Cell<'_>]| row.iter().any(|cell| cell.text.eq_ignore_ascii_case("field"));
        let mut rows = sheet.rows();
        let header = rows.find(is_header).ok_or_else(|| {
            Error::in_file(file.path(), "no column is headed `field`")
                .help("keep the row of headers")
        })?;
        let heading = |name| header.iter().find(|cell| cell.text.eq_ignore_ascii_case(name));
        let headings = ["ID", "field", "index", "data"].map(heading);
        for row in rows {
            let under = |heading: &Cell<'_>| row.iter().rfind(|cell| cell.column == heading.column);
            let [id, name, index, data] =
                headings.map(|heading| heading.and_then(under).map_or("", |cell| cell.text));
            let column = match name.eq_ignore_ascii_case("Data") {
                true => data.parse().ok().and_then(data_column),
                false => kind.column(name),
            };
            fields.add(kind, id, column, index.parse().unwrap_or(0));
        }
        Ok(fields)
    }

    fn built_in(kind: Kind) -> Self {
        let list = match kind {
            Kind::Ability => ABILITY,
            Kind::Buff => BUFF,
            Kind::Unit => UNIT,
            Kind::Item => ITEM,
            Kind::Destructable => DESTRUCTABLE,
            Kind::Lightning => "",
        };
        let mut fields = Self(HashMap::new());
        for (name, ids) in list.split_ascii_whitespace().filter_map(|entry| entry.split_once('=')) {
            for (index, id) in ids.split(',').enumerate() {
                fields.add(kind, id, kind.column(name), index);
            }
        }
        fields
    }

    fn add(&mut self, kind: Kind, id: &str, column: Option<Column>, index: usize) {
        let Some((id, column)) = Rawcode::new(id).zip(column) else { return };
        let last = usize::from(Column::WEAPON_COUNT) - 1;
        let weapon = (kind == Kind::Unit && column.is_per_weapon()).then_some(index.min(last));
        self.0.insert(id, Target { column, weapon });
    }

    /// Where a change goes, unless Hotcast has no use for it. One to a `Data` column says itself which.
    pub(crate) fn target(&self, change: &Change) -> Option<Target> {
        let own = data_column(change.data).map(|column| Target { column, weapon: None });
        match self.0.get(&change.field).copied() {
            known @ (None | Some(Target { column: Column::Data(_), .. })) => own.or(known),
            known => known,
        }
    }
}

/// The `Data` column of a number from 1.
fn data_column(number: u32) -> Option<Column> {
    let index = u8::try_from(number.checked_sub(1)?).ok()?;
    (index < Column::DATA_COUNT).then_some(Column::Data(index))
}
