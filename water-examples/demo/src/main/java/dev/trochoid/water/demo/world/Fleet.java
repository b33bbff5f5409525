package dev.trochoid.water.demo.world;

import dev.trochoid.water.WaterSurface;
import dev.trochoid.water.buoyancy.Buoyancy;
import dev.trochoid.water.buoyancy.FloatingBody;
import dev.trochoid.water.gl.WakeMaker;
import dev.trochoid.water.gl.Wakes;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Bodies that float on a world's sea and make its wakes, or on another of its waters. After a jump of the clock they start afresh a little earlier,
 * so that even a first picture shows them under way.
 */
public final class Fleet implements Actor {
    /** Seconds. More than this is a jump. */
    private static final double LONGEST_STEP = 1.01;

    private static final double LEAD_IN_STEP = 0.05;

    private final double leadIn;
    private final List<Member> members = new ArrayList<>();
    private final List<Crew> crews = new ArrayList<>();
    private final Buoyancy buoyancy = new Buoyancy();
    private final Matrix4d pose = new Matrix4d();
    private FloatingBody[] bodies = new FloatingBody[0];
    private @Nullable Wakes wakes;
    private @Nullable WaterSurface otherWater;
    private double wakeMetres = 128;
    private double seconds = Double.NaN;

    /** Whatever adds forces to the bodies. */
    public interface Crew {
        /** Before each step. During the lead-in it is not {@code live}: nobody is watching or steering. */
        void work(World world, double dt, boolean live);

        /** After each step. */
        default void follow(World world, double dt, boolean live) {}
    }

    /** One body, with where it starts. */
    public static final class Member {
        private final Floater kind;
        private final FloatingBody body;
        private final Vector3d start;
        private final Quaterniond startTurn;
        private @Nullable WakeMaker wake;
        private double churn;

        private Member(Floater kind, Vector3d start, Quaterniondc turn) {
            this.kind = kind;
            this.body = kind.newBody();
            this.start = start;
            this.startTurn = new Quaterniond(turn);
        }

        public FloatingBody body() {
            return body;
        }

        public void setChurn(double share) {
            churn = share;
        }
    }

    /** With a lead-in of some seconds. */
    public Fleet(double leadIn) {
        this.leadIn = leadIn;
    }

    /** Floats the bodies on a lake or river of the world, where they make no wakes. */
    public Fleet on(WaterSurface water) {
        otherWater = water;
        return this;
    }

    /** The side in metres of the square in which wakes are simulated. */
    public Fleet withWakesOver(double metres) {
        wakeMetres = metres;
        return this;
    }

    /** Adds a body that starts on the surface. */
    public Member add(Floater kind, double x, double z, Quaterniondc turn) {
        Member member = new Member(kind, new Vector3d(x, 0, z), turn);
        members.add(member);
        return member;
    }

    public Fleet add(Crew crew) {
        crews.add(crew);
        return this;
    }

    /** Ties a body loosely to where it starts. */
    public void moor(Member member) {
        Vector3d pull = new Vector3d();
        add((world, dt, live) -> member.body.addForce(
                member.start.sub(member.body.position(), pull).mul(1, 0, 1).mul(0.15 * member.body.mass())));
    }

    public List<Member> members() {
        return List.copyOf(members);
    }

    /** Once all bodies are added. */
    public void makeWakes(Wakes target) {
        if (otherWater != null) {
            return;
        }
        wakes = target.setSize(wakeMetres).setCatchUp(leadIn);
        for (Member member : members) {
            member.wake = member.kind.wakeHull() == null ? null : target.addHull(member.kind.wakeHull());
        }
    }

    /** Brings the bodies to the world's time. */
    public void catchUp(World world) {
        double now = world.seconds();
        WaterSurface water = otherWater == null ? world.surface() : otherWater;
        if (now >= seconds && now - seconds <= LONGEST_STEP) {
            step(world, water, now - seconds, true);
        } else {
            long steps = Math.round(leadIn / LEAD_IN_STEP);
            water.update(now - steps * LEAD_IN_STEP);
            restart(water);
            for (long left = steps - 1; left >= 0; left--) {
                water.update(now - left * LEAD_IN_STEP);
                step(world, water, LEAD_IN_STEP, false);
            }
        }
        seconds = now;
    }

    private void restart(WaterSurface surface) {
        bodies = members.stream().map(Member::body).toArray(FloatingBody[]::new);
        Vector3d vector = new Vector3d();
        for (Member member : members) {
            Vector3d start = member.start;
            member.body.setPose(vector.set(start.x, surface.height(start.x, start.z), start.z), member.startTurn);
            member.body.setVelocity(vector.zero());
            member.body.setAngularVelocity(vector);
        }
    }

    private void step(World world, WaterSurface water, double dt, boolean live) {
        if (dt == 0) {
            return;
        }
        for (Crew crew : crews) {
            crew.work(world, dt, live);
        }
        buoyancy.step(water, bodies, 0, bodies.length, dt);
        for (Crew crew : crews) {
            crew.follow(world, dt, live);
        }
        for (Member member : members) {
            if (member.wake != null) {
                member.wake
                        .setPose(member.body.position(), member.body.orientation())
                        .setChurn(member.churn);
            }
        }
        if (wakes != null && !live) {
            wakes.record();
        }
    }

    @Override
    public void draw(WaterSurface surface, Painter painter) {
        for (Member member : members) {
            painter.draw(
                    member.kind.shape(),
                    pose.translation(member.body.position()).rotate(member.body.orientation()));
        }
    }
}
