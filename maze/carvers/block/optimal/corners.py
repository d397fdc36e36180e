"""The designs of frames (see frames.py), by the remainders of their rows and columns on division by 6.

`python -m tests.offline.corners` found them. Changing anything here changes stored links.
"""

Designs = dict[tuple[int, int], tuple[str, ...]]

CORNERS: Designs = {
    (0, 0): (
        "0 5533 2212 - aD aB bd bC cF dG dE dA fI gI gH hI Fe BF Ab",
        "0 5533 0052 - bd bA eF Jg Ig Gd Fc Ed Da DF DD Cb CC Ba BF Ad",
        "1 5500 2100 - ab bF bD cC cA JI II IH HI Fb FG AD AB",
        "1 5500 2500 + ab bF cG cC dI dH dF dD eI Fb FG AB",
        "0 5503 1101 + ab bF bD cC cA JI II IH HI Fd FG Ec Dd CF CD Bd BC AB",
        "1 5533 1121 + ab cE de dF dD dB fg gg FG Dd Cc CF CD Bd BC Ac AB",
        "1 5533 1303 + ab de dB FG Dd Cc Bd Ac AF AB",
        "1 5533 5101 + ab cC cA de dD dB FG Bd AD AB",
        "0 5503 5101 - ab bF bD cC cA JI II FG Bd AD AB",
        "1 5533 1103 + ab cE de dF dD dB fg gg gh hg JI II IH HI Fd FG Ec Dd CF CD Bd BC AB",
        "1 5500 4100 + ab bF bD cC cA II HI Fb Fd FG Ec Db CF CD BC AB",
        "1 5533 5141 - ab cE de dF dD dB fg gg gh hg JI II FG Bd AD AB",
        "0 5533 4050 - bd bA eF fI gI Jg If Ig Hg Gd Fc FF Ed De DD Cf CC Ba BF Af",
        "0 5503 5101 + ab bF bD cI cE dI dF FG Bd AD AB",
        "1 5503 4400 + aD aB bd Fe De DF Cf CE BF BD Ab Af",
        "1 5530 5230 - aD aB bC db dA eF JL IL Ba BF",
        "1 5503 2402 + aD aB bd Fe CC CA BF BD Ab",
        "1 5503 4402 + aD aB bd Fe De DF Cf CE BF BD Ab Af",
        "1 5503 2404 + aD aB bd Fe CC CA BF BD Ab",
        "0 5533 2452 - bd bA eF eD fC fA Jg Ig Ih Hg Gd Fc Ed CC CA Ba BF BD",
        "0 5533 2050 - aB bd cF dG dE fI gI Fe BF Ab AA",
        "0 5503 1301 + ba bF FG Dd Cc Bd BA Ac AF",
        "1 5500 2100 - ab bF bD cI cE dI dF JI II Fb FG AD AB",
        "0 5533 4410 - bd bA eF eD fC fA Jg Ig Gd Fc Ed DF Cd CE Bc BF BD Ab Ad",
        "1 5500 2100 + ab bF bD cC cA Fb FG AD AB",
        "1 5500 2200 + ab bF bE bD bC bB cE Fb FG AE",
        "1 5500 4300 + ab bF Fb FG Db Cc Ac AF AB",
        "1 5500 2500 - ab aA bF II HI Fb FG AB",
    ),
    (0, 1): (
        "0 5300 5500 + bD FE Ba BA",
        "1 5300 2000 + ba bA Fb BD",
        "1 5000 2000 + ba bA Fb FB",
        "0 5300 5300 - bD Jg Ig FE BA Ab",
    ),
    (0, 2): (
        "1 5730 1050 + bA db eH Da DH DD CG CE CC Ba BH",
        "0 5733 2054 - bd bA eH fK gK Gd Fc Ed Ba BH AC",
        "1 5700 2500 + ab aC bH Fb FI AB",
    ),
    (0, 3): ("0 5500 2300 - bF FF FE FA Ea EE ED EC EB DE DC DB CE CC CB BF BE BD BC BB",),
    (0, 4): (
        "0 5330 2520 + ba dB GD Fb FC ED BA",
        "1 5330 5450 + aB db eD Ba BD",
        "0 5000 5000 + aB FB Ab",
    ),
    (0, 5): (
        "0 5700 5500 + aC bH FI Ba AB",
        "0 5700 1300 + bH GD FI FE FC EF Da DC CH CD Ba BA",
        "1 5733 5053 + ba bA de eH Bd BH AC",
    ),
    (1, 1): (
        "1 3300 4000 - aC ba HG GG FG FF FE FD EF EE EC Db DF DD CE BD",
        "0 3300 2500 - aE bA GE GD FC EC EB EA Db DC DB CC CB BD BC BB",
        "0 3000 0000 - HD GD GA FD FC FB EC EB Db DC CC CB AC",
        "1 7050 2020 - aC cC dC dB dA eC eB fb fC gC gB hD hC hB iD iB jD Hb HB",
    ),
    (1, 2): (
        "0 3700 0500 + aB EH Db DG CH AB",
        "0 3700 0500 + aB EH Db DG CH BA",
        "1 0700 0200 + ab bH BH Ab",
    ),
    (1, 3): (
        "0 0500 0000 - aC bI bH bG bE cI cH cG cF cE dI eI EI DJ DH DF DD CI CG CC BF AI",
        "0 0500 0000 - aI bH bG bE bD cI cH cG cF cE dI eI BF AC",
    ),
    (1, 4): (
        "1 0300 0000 + ab bD BD Ab",
        "0 0000 0000 + aB AB",
    ),
    (1, 5): (
        "0 0700 0400 - aK bJ bI bG cK cJ cI cH cG cE cC dK dD eK CE BH BF BD AE",
        "0 0700 0000 - aE bH bF bD cE EK DK DD CK CJ CI CH CG CE CC BJ BI BG AK",
    ),
    (2, 2): (
        "1 7730 3050 - bA cB db dC dA eH LN KN GE Fa FH FF FD EG EC DH CC Ba BH",
        "1 7703 2000 + aF aB bd He BH Ab AC",
        "1 7700 0300 + aC ba bH Hb HI GD FI FE FC EJ EH EF ED DI Ca CF AB",
        "1 7703 2200 - aF aD aB bd cg df dg eg He BH Ab",
        "1 7700 2100 - ab bH cd dc dd ed Hb HI AF AD AB",
        "1 7703 2200 - aF aD aB bd fK NL NK MK He BH Ab",
        "1 7700 2100 + ab bH Hb HI AF AD AB",
        "1 7700 0100 + ab bH Hb HI FI EJ DI Ca CD BE BC AH AB",
    ),
    (2, 3): (
        "1 7500 2100 + aE ba Hb FF FE EG EE DF DE DD DC CD CC CB CA BF BE BD BB",
        "0 7500 2400 + bF bA IF IE Ha HD GC EC DD BF BD",
        "0 7500 2200 - aD bF bB LI KI KF KE JI JH JG JD IH IG IC Ha HH HF GG GE GC FF EG EC DF DD CE BF",
    ),
    (2, 4): (
        "1 7000 2000 + ba Hb BA",
        "1 7300 2300 + ba bD Hb HE AB",
        "1 7330 5250 - bA db eD fd gd Ba BD",
        "1 5350 2050 - bA fb gD Ea ED EC BD",
    ),
    (2, 5): (
        "0 7700 3300 + aC bH HI GD Fa FI FE FC EJ EH EF ED DI CF Ba BA",
        "1 7700 0400 + aB ba Hb FH EG DH Ca CE BH BF BD AE",
        "1 7700 2000 - aF ba bA fK NK Hb BH AC",
        "0 7700 5300 - aC bH LK KK HI Ba BA AF",
        "0 7700 3300 - aC bH LK KK HI GD Fa FI FE FC EJ EH EF ED DI CF BA Ab",
    ),
    (3, 3): (
        "0 5500 2200 - bF cI cA dI Fb BF",
        "1 5530 2200 - db dB fd fD gd gC gA Fb BF",
        "0 5500 0000 - bF cI dI Ia Gc Fb Fd Dd DF DD Cc CC BF",
        "1 5530 2040 - db dB fd gd Fb CA BF",
    ),
    (3, 4): (
        "0 5300 2100 + aB GD Fb FC ED BA",
        "1 5000 5000 + ab FB Ba",
        "1 5300 0200 - ab bD Gd GG Fb Fd FG FD EF EE EC Dd DD Cc AD",
    ),
    (3, 5): (
        "0 5700 0000 + bH cK dK Ia Gc Fb Fd Dd DH DF Cc CE CA BH",
        "1 5730 0000 - db dB fd gd iK LK LJ KK Ia Gc Fb Fd Dd DH DF Cc CE BH AC",
        "0 5700 4400 - aE bH bF bD cK cE dK Jd Ic Id Hd Fb Fd Ec Db DH CG CE BH BF BD AE",
        "0 5700 4200 - aC bH cK dK Jd Ic Id Hd Fb Fd Ec Db DJ CK BH AK",
    ),
    (4, 4): (
        "1 0300 0500 + ab bD AB",
        "0 0000 0000 + aB Ab",
        "0 0000 0000 + bA Ba",
        "1 0000 0000 + ba AB",
        "1 0000 0000 + ab AB",
        "1 0000 0000 - ab cG dG AB",
    ),
    (4, 5): (
        "0 0700 0500 + bH BA Ab",
        "0 0700 0500 + bH Ba BA",
        "0 0700 0500 - bH Ed Dd Ba AB",
    ),
    (5, 5): (
        "0 7700 4400 - bH cK dK Hb Fb FH FF Ea Ec EE Db CE BH BF BD",
        "1 7703 5404 - bd bH cg dg KA IC HD FD EE EC DF DD Bd BH BF BD",
        "0 7700 2200 - aE bH bF bD cK cE dK Hb BH",
        "0 7700 2400 - bH cK dK Hb FD EE EC DH DF DD CI BH BF BD AI",
        "0 7700 2400 - bH cK dK Hb CE BH BF BD AE",
    ),
}

# An optimal square of 6k + 3 or 6k + 5 has nearly all its blocks on one colour of the chessboard. These have
# them on the other, for endpoints that would lie on blocks, and are one cell short.
SPARES: Designs = {
    (3, 3): (
        "1 5500 1300 - ba bA JI Id II Hc HI HH HG HF GH GG Fc FH FF FE EH Dc Cb CF Ba AB",
        "1 5500 3300 - ba bA Gd GF Fb Fd FE Eb Ec Ed EF Db Cb CF Ba AB",
        "1 5500 5100 - ba bC bA cH cF cD dI JI II HI HH HG HF HE GH GG FH FF FE ED DC Ba BC AB",
    ),
    (5, 5): (
        "1 7700 5100 - aB ba LK KL KJ KG JK JI JH JG IG IF HI HG HF GH GF FI EH CD BE BC BA Ab",
        "1 7700 5500 - ba bH bG bF bD bB cG cF cD cC cB cA dI dH dG dF dE dD dC HI BA Ab",
    ),
}
