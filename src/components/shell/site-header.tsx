"use client";

import { Settings, Wrench } from "lucide-react";
import Image from "next/image";
import type { ReactElement } from "react";
import type { GameTitle, User } from "@/api/types";
import { Link } from "../ui/link";
import { GameLinks } from "./game-links";
import { SectionLink } from "./section-link";
import { SignInLinks } from "./sign-in-links";
import { ThemeToggle } from "./theme-toggle";

export function SiteHeader({
  user,
  games,
}: {
  user: User | null;
  games: GameTitle[];
}): ReactElement {
  return (
    <header className="page-width flex flex-wrap items-center gap-x-8 pt-2 sm:gap-y-1 sm:py-3 print:hidden">
      <Link
        href="/"
        className="flex items-center gap-2 text-xl font-extrabold tracking-tight sm:text-2xl"
      >
        <Image
          src="/logo.svg"
          alt=""
          width={36}
          height={36}
          loading="eager"
          className="-rotate-6"
        />
        <span className="max-[23rem]:sr-only">botladder</span>
      </Link>
      <nav
        aria-label="Games and contests"
        className="flex flex-wrap max-lg:order-last max-lg:w-full max-sm:justify-between max-sm:text-[clamp(0.75rem,3.6vw,0.875rem)] sm:gap-x-5 sm:py-1"
      >
        <GameLinks games={games} />
        <SectionLink href="/contests">Contests</SectionLink>
      </nav>
      <nav aria-label="You" className="-ml-6 flex min-w-0 flex-1 items-center justify-end sm:gap-3">
        {user ? <UserLinks user={user} /> : <SignInLinks />}
        <ThemeToggle />
      </nav>
    </header>
  );
}

function UserLinks({ user }: { user: User }): ReactElement {
  return (
    <>
      <Link
        href={`/players/${user.id}`}
        className="content-center truncate text-center font-bold hover:text-accent"
      >
        {user.name}
      </Link>
      {user.isOrganiser && (
        <Link href="/organiser" aria-label="Organiser" title="Organiser" className="icon-button">
          <Wrench size={20} />
        </Link>
      )}
      <Link href="/account" aria-label="Account" title="Account" className="icon-button">
        <Settings size={20} />
      </Link>
    </>
  );
}
