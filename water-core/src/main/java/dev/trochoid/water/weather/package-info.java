/** Rain, and the wetting and drying that follow it. */
package dev.trochoid.water.weather;
