package dev.trochoid.water.spectrum;

/** How a sea's energy is shared among frequencies. */
public enum Spectrum {
    /** Tessendorf's exp(−1/(kL)²)/k⁴ with L = U²/g and Phillips' constant 0.0081. It spreads as cos² unless asked. */
    PHILLIPS,

    /** Pierson and Moskowitz's broad peak, of a wind that has blown for days over open ocean. */
    PIERSON_MOSKOWITZ,

    /** The sharper peak of a sea that is still growing. It ripens into Pierson-Moskowitz as the fetch grows. */
    JONSWAP,

    /** JONSWAP less the long waves that shallow water cannot hold. The default: in deep water it is JONSWAP. */
    TMA
}
