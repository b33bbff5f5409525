package dev.trochoid.water.ode4j;

import dev.trochoid.water.WaterQuery;
import dev.trochoid.water.buoyancy.Buoyancy;
import dev.trochoid.water.buoyancy.Hull;
import dev.trochoid.water.buoyancy.RigidBody;
import dev.trochoid.water.buoyancy.WaterForces;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.ode4j.math.DQuaternionC;
import org.ode4j.math.DVector3C;
import org.ode4j.ode.DBody;

/** All the glue between the water and ode4j. Another engine needs the same, with its own getters. */
final class OdeBuoyancy {
    private final Buoyancy buoyancy = new Buoyancy();
    private final List<DBody> engineBodies = new ArrayList<>();
    private final Vector3d vector = new Vector3d();
    private final Quaterniond turn = new Quaterniond();
    private RigidBody[] mirrors = new RigidBody[0];
    private WaterForces[] forces = new WaterForces[0];

    /** Returns where the body's forces will be found. In ODE a body's origin is its centre of mass. */
    WaterForces add(DBody body, Hull hull) {
        RigidBody mirror = new RigidBody(hull, body.getMass().getMass());
        double[] inertia = new double[9];
        Arrays.setAll(inertia, i -> body.getMass().getI().get(i / 3, i % 3));
        mirror.setInertia(new Matrix3d().set(inertia));
        mirror.setCentreOfMass(vector.zero());
        // Cargo presses on a deck through contacts, which only the engine knows of.
        mirror.setInfersForces(true);
        int index = engineBodies.size();
        engineBodies.add(body);
        mirrors = Arrays.copyOf(mirrors, index + 1);
        forces = Arrays.copyOf(forces, index + 1);
        mirrors[index] = mirror;
        forces[index] = new WaterForces();
        return forces[index];
    }

    /** Before each step of the engine. */
    void apply(WaterQuery water, double dt) {
        for (int i = 0; i < mirrors.length; i++) {
            DBody body = engineBodies.get(i);
            DQuaternionC q = body.getQuaternion();
            mirrors[i].setPose(copy(body.getPosition()), turn.set(q.get1(), q.get2(), q.get3(), q.get0()));
            mirrors[i].setVelocity(copy(body.getLinearVel()));
            mirrors[i].setAngularVelocity(copy(body.getAngularVel()));
        }
        buoyancy.compute(water, mirrors, 0, mirrors.length, dt, forces);
        for (int i = 0; i < mirrors.length; i++) {
            Vector3dc force = forces[i].force();
            Vector3dc torque = forces[i].torque();
            engineBodies.get(i).addForce(force.x(), force.y(), force.z());
            engineBodies.get(i).addTorque(torque.x(), torque.y(), torque.z());
        }
    }

    private Vector3d copy(DVector3C from) {
        return vector.set(from.get0(), from.get1(), from.get2());
    }
}
