/** Seas described as oceanographers describe them, by wind and spectra, and turned into waves. */
package dev.trochoid.water.spectrum;
