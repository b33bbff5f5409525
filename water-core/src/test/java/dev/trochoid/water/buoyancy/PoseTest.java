package dev.trochoid.water.buoyancy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class PoseTest {
    private final RigidBody body = new RigidBody(Hull.box(6, 1, 2), 4000);

    @Test
    void aPoseAheadMovesTheCentreOfMassStraightAndTurnsAboutIt() {
        Vector3d position = new Vector3d(1e6, 2, -3);
        Quaterniond turn = new Quaterniond().rotateXYZ(0.3, 1, -0.2);
        Vector3d centre = new Vector3d(1, -0.4, 0);
        body.setCentreOfMass(centre);
        body.setPose(position, turn);
        body.setVelocity(new Vector3d(4, 0, 2));
        body.setAngularVelocity(new Vector3d(0, 2, 0));

        Matrix4d now = new Matrix4d().translation(position).rotate(turn);
        assertTrue(now.equals(body.pose(0, new Matrix4d()), 1e-9));
        Matrix4d later = new Matrix4d()
                .translation(now.transformPosition(centre, new Vector3d()).add(0.2, 0, 0.1))
                .rotateY(0.1)
                .rotate(turn)
                .translate(centre.negate());
        assertTrue(later.equals(body.pose(0.05, new Matrix4d()), 1e-6));
        body.pose(0.05, position, turn);
        assertTrue(later.equals(new Matrix4d().translation(position).rotate(turn), 1e-6));
    }

    @Test
    void aMassWhoseInertiaIsRefusedIsNotTaken() {
        body.setInertia(1e20, 1e20, 1e20);
        assertThrows(IllegalArgumentException.class, () -> body.setMass(1e15));
        assertEquals(4000, body.mass());
    }
}
