import type { ButtonHTMLAttributes } from "react";
import { Icon, type IconName } from "./Icon";

type NativeProps = ButtonHTMLAttributes<HTMLButtonElement>;

interface ButtonProps extends NativeProps {
  variant?: "primary" | "outline" | "quiet";
  icon?: IconName;
}

export function Button({ variant = "outline", icon, className = "", children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={`bw-button bw-button--${variant} ${className}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: NativeProps & { icon: IconName; label: string }) {
  return <Button variant="quiet" className="bw-button--icon" aria-label={label} title={label} {...rest} />;
}
