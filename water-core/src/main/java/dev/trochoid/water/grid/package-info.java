/** How fine a mesh must be to show some waves. */
package dev.trochoid.water.grid;
