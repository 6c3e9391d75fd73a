//! Whole reigns, which the tests of the screens and of the binary share.

/// The advisor's reign on seed 8, which is the term of `chaco-8.txt`.
pub const CHACO: &str = "chaco1:standard:8:-46,2000,954:-40,2020,914:-44,2040,870:160,2040,1020:\
    -101,1200,600:-319,1220,610:30,1280,640:417,1280,640:128,1280,640:-30,1360,0";

/// A trading nation with a lookout, which builds the whole great house.
pub const TRADERS: &str = "works1:2:road:-46,2000,954:workshop:98,2120,0:lookout:17,2260,0:\
    dams:-13,2400,0:workshop:20,2500,0:storey:99,2600,0:storey:79,2740,0:storey:93,2880,0:\
    storey:162,2980,0:storey:95,3100,0";

/// Nine of its years are sound.
pub const OUTLIERS: &str = "outliers1:wash-masons:8:canal:-46,2000,954:granary:31,2020,985:\
    groves:37,2040,1020:turkeys:408,816,1020:groves:200,488,0:storey:199,496,620:\
    storey:277,544,680:storey:627,544,0:storey:520,544,0:storey:-2483,616,770";
