package dev.trochoid.water.ode4j;

import dev.trochoid.water.Water;
import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.buoyancy.Hull;
import dev.trochoid.water.buoyancy.WaterForces;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DContact;
import org.ode4j.ode.DContactBuffer;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DJointGroup;
import org.ode4j.ode.DMass;
import org.ode4j.ode.DSpace;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeConstants;
import org.ode4j.ode.OdeHelper;

/** An ode4j world of boxes that collide and float. */
final class Harbour implements AutoCloseable {
    private static final int MOST_CONTACTS = 4;
    private static final double FRICTION = 0.8;

    private final WaterSurface surface;
    private final OdeBuoyancy buoyancy = new OdeBuoyancy();
    private final DWorld world;
    private final DSpace space;
    private final DJointGroup contacts;

    /** A body of the engine, and what the water last did to it. */
    record Box(DBody body, WaterForces forces) {}

    Harbour(Water water) {
        OdeHelper.initODE2(0);
        surface = new WaterSurface(water);
        world = OdeHelper.createWorld();
        world.setGravity(0, -water.gravity(), 0);
        world.setQuickStepNumIterations(50);
        space = OdeHelper.createHashSpace();
        contacts = OdeHelper.createJointGroup();
    }

    /** At the origin. */
    Box addBox(double sizeX, double sizeY, double sizeZ, double massKg) {
        DBody body = OdeHelper.createBody(world);
        DMass mass = OdeHelper.createMass();
        mass.setBoxTotal(massKg, sizeX, sizeY, sizeZ);
        body.setMass(mass);
        OdeHelper.createBox(space, sizeX, sizeY, sizeZ).setBody(body);
        return new Box(body, buoyancy.add(body, Hull.box(sizeX, sizeY, sizeZ)));
    }

    void tick(double dt) {
        surface.update(surface.time() + dt);
        buoyancy.apply(surface, dt);
        space.collide(this, (data, one, other) -> touch(one, other));
        world.quickStep(dt);
        contacts.empty();
    }

    double seconds() {
        return surface.time();
    }

    private void touch(DGeom one, DGeom other) {
        DContactBuffer found = new DContactBuffer(MOST_CONTACTS);
        int count = OdeHelper.collide(one, other, MOST_CONTACTS, found.getGeomBuffer());
        for (int i = 0; i < count; i++) {
            DContact contact = found.get(i);
            contact.surface.mode = OdeConstants.dContactApprox1 | OdeConstants.dContactSoftCFM;
            contact.surface.mu = FRICTION;
            contact.surface.soft_cfm = 1e-6;
            OdeHelper.createContactJoint(world, contacts, contact).attach(one.getBody(), other.getBody());
        }
    }

    @Override
    public void close() {
        contacts.destroy();
        space.destroy();
        world.destroy();
        OdeHelper.closeODE();
    }
}
